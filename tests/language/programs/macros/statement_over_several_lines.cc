#include <cstdio>

#define SWAP(a, b) \
  do {             \
    auto kept = a; \
    a = b;         \
    b = kept;      \
  } while (0)
#define REPEAT(i, n) for (int i = 0; i < (n); ++i)

int main() {
  int x = 1, y = 2;
  REPEAT(i, 3) {
    if (i != 5)
      SWAP(x, y);
    else
      x = 0;
  }
  std::printf("%d %d\n", x, y);  // expect: 2 1
}
