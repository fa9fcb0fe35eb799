const int lives = 3;
int* changed = static_cast<int*>(&lives);  // stops: compile
int main() {}
