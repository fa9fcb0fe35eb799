int average(int sum, int count) {
  return sum / count;  // stops: division_by_zero
}

int main() {
  return average(0, 0);
}
