#include <cstdio>

int calls = 0;
bool seen(bool v) {
  ++calls;
  return v;
}

int main() {
  bool a = seen(false) && seen(true);
  bool b = seen(true) || seen(true);
  std::printf("%d %d %d\n", a, b, calls);  // expect: 0 1 2
  bool c = seen(false) & seen(true);
  std::printf("%d %d\n", c, calls);  // expect: 0 4
  int* none = nullptr;
  if (none && *none > 0) return 1;
  std::printf("%d\n", not a and (b or c));  // expect: 1
}
