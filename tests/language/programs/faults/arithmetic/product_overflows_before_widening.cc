int main() {
  int side = 50000;
  long long area = side * side;  // stops: overflow
  return area > 0;
}
