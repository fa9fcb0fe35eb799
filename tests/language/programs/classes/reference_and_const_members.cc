#include <cstdio>

struct Coin {
  int& score;
  const int worth;
  Coin(int& score, int worth) : score(score), worth(worth) {}
  void collect() const { score += worth; }
};

int main() {
  int score = 0;
  Coin a(score, 5);
  Coin b = a;
  a.collect();
  b.collect();
  std::printf("%d\n", score);  // expect: 10
}
