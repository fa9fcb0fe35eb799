#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>

struct Entry {
  int score;
  char name;
  bool operator<(const Entry& o) const { return score < o.score; }
};

int main() {
  int raw[] = {5, -1, 3, 9};
  std::sort(raw, raw + 4, std::greater<int>());
  std::printf("%d %d\n", raw[0], raw[3]);  // expect: 9 -1
  std::vector<Entry> v = {{30, 'a'}, {10, 'b'}, {20, 'c'}};
  std::sort(v.begin(), v.end());
  std::printf("%c%c%c\n", v[0].name, v[1].name, v[2].name);  // expect: bca
  std::sort(v.begin(), v.end(), [](const auto& a, const auto& b) { return a.name > b.name; });
  std::printf("%c%c%c\n", v[0].name, v[1].name, v[2].name);  // expect: cba
}
