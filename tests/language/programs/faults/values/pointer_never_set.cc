int main() {
  int* p;
  *p = 1;  // stops: uninitialised
  return 0;
}
