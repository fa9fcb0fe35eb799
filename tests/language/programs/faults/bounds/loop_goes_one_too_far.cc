int main() {
  int hp[3] = {1, 2, 3};
  int sum = 0;
  for (int i = 0; i <= 3; ++i) {
    sum += hp[i];  // stops: index
  }
  return sum;
}
