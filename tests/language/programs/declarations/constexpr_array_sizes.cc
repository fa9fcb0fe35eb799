#include <array>
#include <cstdio>

constexpr int square(int n) {
  return n * n;
}
constexpr int triangle(int n) {
  int sum = 0;
  for (int i = 1; i <= n; ++i) sum += i;
  return sum;
}
const int rows = 2;
static_assert(triangle(4) == 10, "the fourth triangle number");

int main() {
  int a[square(3) + rows];
  std::array<char, triangle(5)> b{};
  int n = 6;
  std::printf("%zu %zu %d\n", sizeof a / sizeof a[0], b.size(), triangle(n));  // expect: 11 15 21
}
