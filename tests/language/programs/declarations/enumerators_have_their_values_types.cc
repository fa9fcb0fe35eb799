#include <cstdio>

enum Mask { all = 0xFFFFFFFFFFFFFFFF };
enum Sizes { one = 1U, wraps = one - 2 > 0, letter = 'a', bytes = sizeof(letter) };
int main() {
  std::printf("%d %d %d\n", all > 0, wraps, bytes);
}
// expect: 1 1 1
