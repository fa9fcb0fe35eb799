#include <cstdio>

#define LOG(format, ...) std::printf("log: " format "\n", __VA_ARGS__)
#define LIST(...) \
  { __VA_ARGS__ }

int main() {
  int a[] = LIST(4, 5, 6);
  LOG("%d of %zu", a[1], sizeof a / sizeof *a);  // expect: log: 5 of 3
}
