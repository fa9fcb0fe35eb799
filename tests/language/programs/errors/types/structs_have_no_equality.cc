struct Cell {
  int x;
};

int main() {
  Cell a{}, b{};
  return a == b;  // stops: compile
}
