#include <cstdio>

int main() {
  int x = 0, steps = 0;
  for (char key : "ddxa?d") {
    switch (key) {
      case 'a':
        --x;
        break;
      case 'd': {
        int speed = 2;
        x += speed;
        break;
      }
      case 'x':
      case '\0':
        continue;
    }
    ++steps;
  }
  std::printf("%d %d\n", x, steps);  // expect: 5 5
}
