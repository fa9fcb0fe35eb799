#include <cstdio>

int main() {
  int hp = 10;
  hp *= 1.5;
  std::printf("%d\n", hp);  // expect: 15
  hp -= 0.5;
  std::printf("%d\n", hp);  // expect: 14
  hp /= 0.25f;
  std::printf("%d\n", hp);  // expect: 56
  int x = -3;
  x += 0.9;
  std::printf("%d\n", x);  // expect: -2
  char c = 'a';
  c += 2.7;
  std::printf("%c\n", c);  // expect: c
}
