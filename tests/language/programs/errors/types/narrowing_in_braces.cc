struct Cell {
  int x, y;
};

int main() {
  double x = 1.5;
  Cell c{x, 2};  // stops: compile
}
