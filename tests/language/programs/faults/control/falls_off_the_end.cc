int sign(int n) {
  if (n > 0) return 1;
  if (n < 0) return -1;
}  // stops: no_return

int main() {
  return sign(0);
}
