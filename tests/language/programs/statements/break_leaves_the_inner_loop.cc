#include <cstdio>

int main() {
  for (int row = 0; row < 4; ++row) {
    if (row == 1) continue;
    for (int col = 0;; ++col) {
      if (col > row) break;
      if (col == 1) continue;
      std::printf("%d%d;", row, col);
    }
    std::printf("\n");
    // expect: 00;
    // expect: 20;22;
    // expect: 30;32;33;
  }
}
