int main() {
  void (*on_hit)() = nullptr;
  on_hit();  // stops: null
  return 0;
}
