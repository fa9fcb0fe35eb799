#include <cstdio>

int main() {
  for (int power = 0; power < 5; ++power) {
    int guns = 0;
    switch (power) {
      case 3:
        guns += 100;
        [[fallthrough]];
      case 2:
        guns += 10;
      case 1:
        guns += 1;
        break;
      default:
        guns = -1;
    }
    std::printf("%d\n", guns);
    // expect: -1
    // expect: 1
    // expect: 11
    // expect: 111
    // expect: -1
  }
}
