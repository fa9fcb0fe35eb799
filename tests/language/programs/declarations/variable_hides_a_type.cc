#include <cstdio>

struct Size {
  int n = 3;
};
typedef int T;

int main() {
  int k = 4;
  {
    T* p = &k;
    ++*p;
  }
  {
    int T = 3;
    std::printf("%d %d\n", T * k, (T)-k);  // expect: 15 -2
  }
  Size Size;
  std::printf("%d\n", Size.n);  // expect: 3
}
