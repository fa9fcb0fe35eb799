#include <algorithm>
#include <cstdio>

struct Card {
  int value;
};
void swap(Card&, Card&) {
  std::printf("own ");
}
int main() {
  Card hand[2] = {{1}, {2}};
  std::reverse(hand, hand + 2);
  int a[2] = {1, 2};
  int b[2] = {3, 4};
  std::swap(a, b);
  std::printf("%d\n", a[1]);
}
// expect: own 4
