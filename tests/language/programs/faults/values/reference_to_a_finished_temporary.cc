const int& same(const int& n) {
  return n;
}

int main() {
  const int& r = same(1 + 2);
  return r + 1;  // stops: dangling
}
