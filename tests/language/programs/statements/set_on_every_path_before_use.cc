#include <cstdio>

struct Shot {
  bool used;
  int x;
};

void fill(int& out) {
  out = 9;
}

int main() {
  int a, b, later[3];
  if (sizeof(int) == 4)
    a = 1;
  else
    a = 2;
  fill(b);
  later[1] = 4;
  Shot s;
  s.used = false;
  std::printf("%d %d %d %d\n", a, b, later[1], s.used);  // expect: 1 9 4 0
}
