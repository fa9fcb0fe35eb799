int main() {
  try {  // stops: unsupported
    return 0;
  } catch (...) {
    return 1;
  }
}
