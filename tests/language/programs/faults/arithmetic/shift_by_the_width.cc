int main() {
  int bit = 32;
  unsigned mask = 1u << bit;  // stops: shift
  return mask > 0;
}
