int main() {
  int* p = new int(3);  // stops: unsupported
  delete p;
  return 0;
}
