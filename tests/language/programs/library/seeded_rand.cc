#include <cstdio>
#include <cstdlib>

int main() {
  std::srand(42);
  int first = std::rand();
  std::printf("%d %d\n", first, RAND_MAX);  // expect: 71876166 2147483647
  for (int i = 0; i < 5; ++i) std::printf("%d;", std::rand() % 6 + 1);
  std::printf("\n");  // expect: 1;6;4;5;5;
  std::srand(42);
  std::printf("%d\n", std::rand() == first);  // expect: 1
  std::srand(0);
  std::printf("%d\n", std::rand());  // expect: 1804289383
  std::srand(4000000000u);
  std::printf("%d\n", std::rand());  // expect: 1111130805
}
