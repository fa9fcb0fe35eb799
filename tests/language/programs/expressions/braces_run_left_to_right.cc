#include <cstdio>

int counter = 0;
int next_id() {
  return ++counter;
}
struct Pair {
  int a, b;
  Pair(int a, int b) : a(a), b(b) {}
};

int main() {
  int ids[] = {next_id(), counter, next_id()};
  Pair p{next_id(), next_id()};
  std::printf("%d %d %d %d %d\n", ids[0], ids[1], ids[2], p.a, p.b);  // expect: 1 1 2 3 4
  int i = 0;
  int three[] = {i, ++i, i++};
  std::printf("%d %d %d\n", three[0], three[1], three[2]);  // expect: 0 1 1
}
