int main() {
  int n = 0;
  int a[2] = {1, 2, 3};  // stops: compile
  return n;
}
