int main() {
  int n = 3;
  int a[n];  // stops: compile
  return 0;
}
