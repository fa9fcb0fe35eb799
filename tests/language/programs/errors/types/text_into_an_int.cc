int main() {
  int hp = 0;
  hp = "full";  // stops: compile
  return hp;
}
