#include <cstdio>

struct Row {
  int cells[2] = {1, 2};
};
int* begin(Row& row) {
  return row.cells;
}
int* end(Row& row) {
  return row.cells + 2;
}
int main() {
  Row row;
  int sum = 0;
  for (int cell : row) sum += cell;
  std::printf("%d\n", sum);
}
// expect: 3
