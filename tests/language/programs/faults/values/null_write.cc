int main() {
  int* p = nullptr;
  *p = 1;  // stops: null
  return 0;
}
