#include <cstdio>

int main() {
  constexpr int boss = 2;
  switch (int kind = 2, phase = 1; kind) {
    case boss - 1:
      std::puts("small");
      break;
    case boss:
      switch (phase) {
        case 1:
          std::puts("first phase");  // expect: first phase
          break;
        case 2:
          std::puts("second phase");
      }
      std::puts("boss");  // expect: boss
      break;
  }
  switch (0) {}
  switch (1)
  case 1:
    std::puts("bare");  // expect: bare
}
