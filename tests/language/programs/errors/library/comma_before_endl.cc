#include <iostream>
int main() {
  std::cout << "hit", std::endl;  // stops: compile
}
