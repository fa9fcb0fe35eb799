#include <cstdio>

#define JOIN(a, b) a##b
#define COUNTER(name) int name##_count = 0

int main() {
  COUNTER(shot);
  JOIN(shot, _count) += JOIN(1, 5);
  std::printf("%d %d\n", shot_count, JOIN(, 7));  // expect: 15 7
}
