#include <cstdio>

int main() {
  long long sum = 0;
  for (int i = 0; i < 1000; ++i)
    for (int j = 0; j < 500; ++j) sum += i ^ j;
  std::printf("%lld\n", sum);  // expect: 252607984
}
