#include <cstdio>

extern int score;
extern const int prices[];
void buy(int n) {
  score -= prices[n];
}
int score = 100;
const int prices[] = {10, 25};

int main() {
  extern int score;
  buy(1);
  std::printf("%d\n", score);  // expect: 75
}
