#include <cstdio>

struct Frame {
  int n = 0;
  Frame& operator++() {
    n = (n + 1) % 3;
    return *this;
  }
  Frame operator++(int) {
    Frame old = *this;
    ++*this;
    return old;
  }
};

int main() {
  Frame f;
  Frame old = f++;
  std::printf("%d %d\n", old.n, f.n);  // expect: 0 1
  ++ ++f;
  std::printf("%d\n", f.n);  // expect: 0
}
