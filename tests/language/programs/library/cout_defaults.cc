#include <cstdint>
#include <iostream>

int main() {
  std::cout << 1.0 << ' ' << 1.0 / 3 << ' ' << 1234567.0 << ' ' << 0.1f << '\n';
  // expect: 1 0.333333 1.23457e+06 0.1
  std::uint8_t byte = 65;
  std::cout << true << ' ' << byte << ' ' << +byte << ' ' << 'a' + 1 << std::endl;
  // expect: 1 A 65 98
  std::cout << -1ll << ' ' << 4000000000u << "\n";  // expect: -1 4000000000
}
