#include <climits>
#include <cstdio>

int main() {
  int most = INT_MAX, least = INT_MIN;
  std::printf("%d %d %d\n", most + least, -most - 1, least / 2);
  // expect: -1 -2147483648 -1073741824
  std::printf("%lld %u\n", most + 1ll, most + 1u);  // expect: 2147483648 2147483648
  int side = 46340;
  std::printf("%d\n", side * side);  // expect: 2147395600
  most += 1ll;
  std::printf("%d\n", most);  // expect: -2147483648
}
