#include <cstdio>

int note(int n) {
  std::printf("%d;", n);
  return n;
}
struct Trio {
  int a, b = note(2), c = note(99);
  Trio() : c(note(3)), a(note(1)) { note(4); }
};

int main() {
  Trio t;
  std::printf("%d\n", t.c);  // expect: 1;2;3;4;3
}
