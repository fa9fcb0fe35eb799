int twice(int n) {  // stops: compile
  return n * 2;

int main() {
  return twice(1);
}
