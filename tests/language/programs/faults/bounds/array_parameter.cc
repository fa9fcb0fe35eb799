int last(int values[], int n) {
  return values[n];  // stops: index
}

int main() {
  int values[2] = {1, 2};
  return last(values, 2);
}
