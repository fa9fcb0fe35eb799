#include <cstdio>

[[nodiscard]] static inline int twice(int n) noexcept {
  return n * 2;
}
inline constexpr int start = 4;

int main(void) {
  [[maybe_unused]] int spare = 0;
  std::printf("%d\n", twice(start));  // expect: 8
}
