#include <cstdio>

enum class Key { none = 0, left = 1, fire = 4 };
Key operator|(Key a, Key b) {
  return Key(int(a) | int(b));
}
bool has(Key all, Key one) {
  return int(all) & int(one);
}

int main() {
  Key held = Key::left | Key::fire;
  std::printf("%d %d\n", (int)held, has(held, Key::fire));  // expect: 5 1
}
