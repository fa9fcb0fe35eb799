int depth(int n) {
  return depth(n + 1) + 1;  // stops: recursion
}

int main() {
  return depth(0);
}
