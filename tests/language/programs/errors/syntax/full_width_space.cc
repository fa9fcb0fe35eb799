int main() {
  int hp = 3;
  hp =　4;  // stops: compile
  return hp;
}
