int main() {
  int by = -1;
  long n = 8l >> by;  // stops: shift
  return n > 0;
}
