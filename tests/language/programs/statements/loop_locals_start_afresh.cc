#include <cstdio>
#include <string>
#include <vector>

struct Tally {
  int n = 5;
};

int main() {
  for (int i = 0; i < 3; ++i) {
    int cells[3] = {};
    Tally t;
    std::vector<int> v;
    std::string s;
    cells[i] = 1;
    t.n += i;
    v.push_back(i);
    s += 'x';
    std::printf("%d %d %zu %s\n", cells[0] + cells[1] + cells[2], t.n, v.size(), s.c_str());
    // expect: 1 5 1 x
    // expect: 1 6 1 x
    // expect: 1 7 1 x
  }
}
