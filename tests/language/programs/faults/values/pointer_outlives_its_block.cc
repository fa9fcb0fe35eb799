int main() {
  int* p;
  {
    int inner = 1;
    p = &inner;
  }
  int other = 2;
  return *p + other;  // stops: dangling
}
