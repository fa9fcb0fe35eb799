int main() {
  double x = 0;
  while (x != 1) {  // stops: endless_loop
    x += 0.1;
  }
}
