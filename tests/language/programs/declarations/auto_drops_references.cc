#include <cstdio>

int main() {
  int hp = 5;
  int& ref = hp;
  auto copy = ref;
  auto& same = ref;
  auto* p = &hp;
  auto&& also = hp;
  ++copy;
  same += 10;
  *p += 100;
  also += 1000;
  std::printf("%d %d\n", hp, copy);  // expect: 1115 6
  const int fixed = 1;
  auto loose = fixed;
  auto f = ++loose * 1.5f;
  std::printf("%g %zu\n", f, sizeof f);  // expect: 3 4
}
