#include <iostream>
int main() {
  int hp = 3;
  std::cout << "hp: " hp;  // stops: compile
}
