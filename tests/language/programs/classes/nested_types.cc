#include <cstdio>

struct World {
  enum class Side { ours, theirs };
  struct Unit {
    Side side = Side::theirs;
    int hp = 2;
  };
  using Count = int;
  Unit units[2];
  Count total() const { return units[0].hp + units[1].hp; }
};

int main() {
  World w;
  World::Unit hero{World::Side::ours, 9};
  w.units[0] = hero;
  struct Local {
    World::Count n;
  } local{w.total()};
  std::printf("%d %d\n", local.n, (int)w.units[1].side);  // expect: 11 1
}
