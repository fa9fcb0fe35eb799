void use(int x) {
  [x](int x) {}(1);  // stops: compile
}
int main() {}
