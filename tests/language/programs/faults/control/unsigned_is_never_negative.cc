int main() {
  int last = 0;
  for (unsigned i = 3; i >= 0; --i) {  // stops: endless_loop
    last = 1;
  }
  return last;
}
