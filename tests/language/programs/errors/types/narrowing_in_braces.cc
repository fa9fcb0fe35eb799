struct Cell {
  int x, y;
};

int main() {
  Cell c{1.5, 2};  // stops: compile
}
