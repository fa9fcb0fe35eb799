#include <cstdio>

int index_now = 0;
int advance_index() {
  return ++index_now;
}

int main() {
  int slots[4] = {};
  slots[index_now] = advance_index() + 4;
  std::printf("%d %d\n", slots[0], slots[1]);  // expect: 0 5
  index_now += advance_index();
  std::printf("%d\n", index_now);  // expect: 4
  int i = 2;
  i = i++ + 1;
  std::printf("%d\n", i);  // expect: 3
}
