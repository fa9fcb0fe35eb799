#include <iostream>

std::ostream& bar(std::ostream& out) {
  return out << '|';
}
int main() {
  std::cout << 1 << bar << nullptr << '\n';
}
// expect: 1|nullptr
