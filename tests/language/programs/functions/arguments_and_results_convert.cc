#include <cstdio>

int whole(double d) {
  return d;
}
double half(int n) {
  return n / 2;
}
bool any(int n) {
  return n;
}
unsigned char low(int n) {
  return n;
}

int main() {
  std::printf("%d %g %d %d\n", whole(3.9), half(7.9), any(256), low(257));  // expect: 3 3 1 1
}
