int main() {
  int grid[3][3] = {};
  int x = 3;
  grid[0][x] = 1;  // stops: index
}
