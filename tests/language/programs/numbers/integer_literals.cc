#include <cstdio>

int main() {
  std::printf("%d %d %d %d\n", 0xFF, 0b1010, 017, 1'000'000);  // expect: 255 10 15 1000000
  std::printf("%zu %zu %zu\n", sizeof(2147483647), sizeof(2147483648), sizeof(0xFFFFFFFF));
  // expect: 4 8 4
  std::printf("%d %d\n", -1 < 0xFFFFFFFF, -1 < 4294967295);       // expect: 0 1
  std::printf("%zu %lu %llu\n", sizeof(-2147483648), 5uL, 7LLU);  // expect: 8 5 7
}
