#include <cstdio>

int main() {
  int count = 7, copied = 0;
  int rounds = (count + 2) / 3;
  switch (count % 3) {
    case 0:
      do {
        ++copied;
        case 2:
          ++copied;
        case 1:
          ++copied;
      } while (--rounds > 0);
  }
  std::printf("%d\n", copied);  // expect: 7
}
