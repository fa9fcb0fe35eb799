typedef struct {
  int hp;
} Ship;
struct Ship ship;  // stops: compile
int main() {}
