#include <iostream>

int main() {
  std::cout << std::numeric_limits<int>::max();  // stops: compile
}
