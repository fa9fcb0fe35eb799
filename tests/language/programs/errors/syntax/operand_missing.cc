int main() {
  int hp = 3;
  hp = hp * ;  // stops: compile
  return hp;
}
