constexpr int five() { return 5; }
extern const int lives;
int early = lives;  // stops: uninitialised
const int lives = five();
int main() {}
