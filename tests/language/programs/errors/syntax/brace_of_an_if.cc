int main() {
  int hp = 3;
  if (hp > 0) {  // stops: compile
    hp -= 1;
  return hp;
}
