#include <cstdio>
#include <vector>

int main() {
  std::vector<bool> crossed(30);
  int primes = 0;
  for (int i = 2; i < 30; ++i) {
    if (crossed[i]) continue;
    ++primes;
    for (int j = i * i; j < 30; j += i) crossed[j] = true;
  }
  std::printf("%d\n", primes);  // expect: 10
}
