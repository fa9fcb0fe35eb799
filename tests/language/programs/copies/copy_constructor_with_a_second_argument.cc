#include <cstdio>

struct Shot {
  int power;
  Shot(int start) : power(start) {}
  Shot(const Shot& other, int bonus = 1) : power(other.power + bonus) {}
};

int main() {
  const Shot first(1);
  const Shot second(first, 10), third(first);
  std::printf("%d %d\n", second.power, third.power);  // expect: 11 2
}
