int main() {
  [&x = 1] {};  // stops: compile
}
