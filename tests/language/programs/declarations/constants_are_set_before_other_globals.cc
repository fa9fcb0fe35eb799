#include <cstdio>

extern int width;
int half() {
  return width / 2;
}
int centre = half();
int width = 640;

int main() {
  std::printf("%d\n", centre);  // expect: 320
}
