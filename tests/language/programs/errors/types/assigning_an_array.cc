int main() {
  int a[2] = {}, b[2] = {};
  a = b;  // stops: compile
  return 0;
}
