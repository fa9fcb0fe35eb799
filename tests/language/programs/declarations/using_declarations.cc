#include <cstdio>
#include <iostream>

namespace easy {
int lives = 5;
int bonus(int n) {
  return n * 2;
}
}  // namespace easy
namespace hard {
int lives = 1;
}

int main() {
  {
    using namespace easy;
    std::printf("%d\n", bonus(lives));  // expect: 10
  }
  using hard::lives;
  using std::cout, std::endl;
  cout << lives << endl;  // expect: 1
}
