int main() {
  int i = 0, sum = 0;
  while (i < 10) {  // stops: endless_loop
    sum = i;
  }
  return sum;
}
