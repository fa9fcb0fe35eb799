int main() {
  int hp = 0;
  if (hp == 0) break;  // stops: compile
  return hp;
}
