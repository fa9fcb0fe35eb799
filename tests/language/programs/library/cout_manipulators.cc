#include <iomanip>
#include <iostream>

int main() {
  std::cout << '[' << std::setw(5) << 42 << 7 << "]\n";  // expect: [   427]
  std::cout << std::setprecision(3) << 3.14159 << ' ' << std::fixed << 2.0 << ' ' << 5 << '\n';
  // expect: 3.14 2.000 5
  std::cout << std::setfill('0') << std::setw(6) << 150 << ' ' << 0.5 << '\n';
  // expect: 000150 0.500
  std::cout << std::left << std::setfill('.') << std::setw(6) << "ab" << std::boolalpha << true
            << '\n';                                               // expect: ab....true
  std::cout << std::hex << 255 << ' ' << std::dec << 255 << '\n';  // expect: ff 255
}
