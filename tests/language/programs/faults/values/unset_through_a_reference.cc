int twice(const int& n) {
  return n * 2;  // stops: uninitialised
}

int main() {
  int n;
  return twice(n);
}
