#include <cassert>
#include <cstdio>

// With a space after the #, a header stays in its place when programs are compiled together.
// clang-format off
#define NDEBUG
# include <cassert>
int checks = 0;
void quiet() { assert(++checks < 0); }
#undef NDEBUG
# include <cassert>
// clang-format on
int main() {
  quiet();
  assert(++checks == 1);
  std::printf("%d\n", checks);
}
// expect: 1
