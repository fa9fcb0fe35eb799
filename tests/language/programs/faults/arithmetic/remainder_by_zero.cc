int main() {
  unsigned tick = 5, gap = 0;
  tick %= gap;  // stops: division_by_zero
  return 0;
}
