#include <cassert>
#include <cstdio>

int main() {
  int lives = 3;
  assert(lives > 0 && "the game is still on");
  std::puts("playing");  // expect: playing
}
