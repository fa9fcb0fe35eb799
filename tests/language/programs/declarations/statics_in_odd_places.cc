#include <cstdio>
struct Pair {
  int x, y;
};
int count() {
  static auto [calls, unused] = Pair{0, 0};
  return ++calls;
}
int main() {
  count();
  switch (count()) {
    case 1:
      static const int speeds[] = {4, 5};
      break;
    case 2:
      printf("%d\n", speeds[1]);  // expect: 5
  }
}
