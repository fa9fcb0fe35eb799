#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;  // stops: unsupported
}
