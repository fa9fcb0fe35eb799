#include <cstdio>
#include <iostream>

enum Kind { scout, fighter = 5, bomber, boss = fighter * 2, kind_count };
enum { max_shots = 3 };

int main() {
  int seen[kind_count] = {};
  Kind k = bomber;
  ++seen[k];
  std::printf("%d %d %d %d\n", k, Kind::boss, k + max_shots * 2, seen[6]);  // expect: 6 10 12 1
  k = Kind(k - 1);
  std::cout << k << ' ' << (k == fighter) << '\n';  // expect: 5 1
}
