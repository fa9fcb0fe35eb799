#include <cstdio>

int main() {
  char text[8];
  int score = 123456;
  int wanted = std::snprintf(text, sizeof text, "score %d", score);
  std::printf("%s %d\n", text, wanted);  // expect: score 1 12
}
