#include <cstdio>

int ticket() {
  static int next = 100;
  static int zero;
  return next++ + zero++;
}
int other() {
  static int next = 5;
  return next++;
}

int main() {
  ticket();
  other();
  std::printf("%d %d\n", ticket(), other());  // expect: 102 6
}
