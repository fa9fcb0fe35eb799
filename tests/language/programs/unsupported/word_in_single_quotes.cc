int main() {
  return 'hi';  // stops: unsupported
}
