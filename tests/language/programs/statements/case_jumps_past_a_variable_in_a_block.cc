#include <cstdio>

int pick(int which) {
  switch (which) {
    case 0: {
      int hp;
      hp = 4;
      if (which == 0) {
        return hp;
        case 1:
          hp = 9;
          return hp * 2;
      }
    }
    default:
      return -1;
  }
}

int main() {
  std::printf("%d %d %d\n", pick(0), pick(1), pick(2));  // expect: 4 18 -1
}
