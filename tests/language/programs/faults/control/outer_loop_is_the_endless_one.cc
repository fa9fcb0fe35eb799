int main() {
  int sum = 0;
  while (sum >= 0) {  // stops: endless_loop
    for (int i = 0; i < 3; ++i) {
      sum = i;
    }
  }
}
