int main() {
  int a[2] = {1, 2};
  int* end = a + 2;
  return *end;  // stops: index
}
