int main() {
  const int lives = 3;
  int* p = &lives;  // stops: compile
  return *p;
}
