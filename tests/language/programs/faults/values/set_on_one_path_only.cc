int main() {
  int hp = 5, bonus;
  if (hp > 10) bonus = 1;
  return hp + bonus;  // stops: uninitialised
}
