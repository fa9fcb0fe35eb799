int main() {
  int hp = 1;
  if (hp < 0) throw hp;  // stops: unsupported
  return 0;
}
