int main() {
  return twice(2);  // stops: compile
}

int twice(int n) {
  return n * 2;
}
