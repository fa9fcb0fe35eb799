int main() {
  int hp = 1;
  int hp = 2;  // stops: compile
  return hp;
}
