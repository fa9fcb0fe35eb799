int main() {
  int hp = 3;
  hp = (hp + 1 * 2;  // stops: compile
  return hp;
}
