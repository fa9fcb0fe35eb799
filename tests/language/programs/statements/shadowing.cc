#include <cstdio>

int x = 1;

int main() {
  std::printf("%d\n", x);  // expect: 1
  int x = 2;
  {
    int y = x;
    double x = y + 0.5;
    std::printf("%g\n", x);  // expect: 2.5
  }
  for (int x = 7; x < 8; ++x) {
    {
      char x = 'z';
      std::printf("%c\n", x);  // expect: z
    }
    std::printf("%d\n", x);  // expect: 7
  }
  std::printf("%d\n", x);  // expect: 2
}
