int main() {
  int hp = 3;
  if (hp > 0) hp = 1;
  hp = 2;
  else hp = 3;  // stops: compile
}
