#include <functional>
#include <iostream>
int fire() { return 0; }
int main() {
  std::function<void()> on_hit = NULL;
  if (fire && std::cout) std::cout << !fire << (on_hit == NULL);
  std::endl(std::cout);  // expect: 01
}
