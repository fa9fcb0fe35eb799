int main() {
  int hp = 3;
  auto f = [] {
    return hp;  // stops: compile
  };
  return f();
}
