#include <cstdio>

struct Id {
  int n;
  bool operator==(int other) const { return n == other; }
};

int main() {
  Id id{4};
  std::printf("%d %d %d %d\n", id == 4, 4 == id, id != 4, 5 != id);  // expect: 1 1 0 1
}
