#include <cstdio>

int main() {
  for (int n = 0; n < 3; ++n) {
    if (n > 0)
      if (n > 1)
        std::printf("big\n");
      else
        std::printf("small\n");
    // expect: small
    // expect: big
  }
}
