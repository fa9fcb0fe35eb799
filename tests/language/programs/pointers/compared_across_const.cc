#include <cstdio>

int main() {
  int** open = nullptr;
  const int** closed = nullptr;
  std::printf("%d\n", open == closed);  // expect: 1
}
