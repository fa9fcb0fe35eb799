int main() {
  unsigned short a = 65535;
  unsigned product = a * a;  // stops: overflow
  return product == 1;
}
