#include <iostream>

int main() {
  std::string name = "ace";
  printf("%s %d\n", name.c_str(), std::max(abs(-2), 1));  // expect: ace 2
}
