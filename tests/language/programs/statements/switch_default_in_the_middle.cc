#include <cstdio>

int pick(long long n) {
  int r = 0;
  switch (n) {
    case -5:
      r += 1;
    default:
      r += 10;
    case 1000000:
      r += 100;
      break;
    case 1ll << 40:
      r = 7;
  }
  return r;
}

int main() {
  std::printf("%d %d %d %d\n", pick(-5), pick(0), pick(1000000), pick(1ll << 40));
  // expect: 111 110 100 7
}
