int grid[4];

int main() {
  int x = -1 % 4;
  grid[x] = 1;  // stops: index
}
