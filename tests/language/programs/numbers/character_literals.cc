#include <cstdio>

int main() {
  std::printf("%d %d %d %d %d\n", '\n', '\t', '\\', '\'', '\0');  // expect: 10 9 92 39 0
  std::printf("%d %d %d %d\n", '\x41', '\101', '"', '\xff');      // expect: 65 65 34 -1
  std::printf("%d %d %d %d %d\n", '\a', '\b', '\f', '\r', '\v');  // expect: 7 8 12 13 11
  std::printf("%c %d %zu\n", 'a' + 2, '7' - '0', sizeof('a'));    // expect: c 7 1
}
