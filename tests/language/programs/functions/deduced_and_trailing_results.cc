#include <cstdio>

auto half(int n) {
  return n / 2.0;
}
auto twice(int n) -> long {
  return n * 2;
}
int best = 0;
auto& record() {
  return best;
}
void say() {
  std::puts("said");
}
void forward_to_say() {
  return say();
}

int main() {
  record() = 8;
  std::printf("%g %ld\n", half(5), twice(best));  // expect: 2.5 16
  forward_to_say();
  // expect: said
}
