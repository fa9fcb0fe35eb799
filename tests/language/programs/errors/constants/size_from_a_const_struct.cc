struct Size {
  int width;
};
const Size size{3};
int grid[size.width];  // stops: compile
int main() {}
