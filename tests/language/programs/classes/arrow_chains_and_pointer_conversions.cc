#include <cstdio>

struct Ship {
  int hp;
};
struct Handle {
  Ship* ship;
  Ship* operator->() const { return ship; }
};
struct Slot {
  Handle handle;
  Handle operator->() const { return handle; }
};
struct Row {
  int cells[2];
  operator int*() { return cells; }
};
int main() {
  Ship ship{3};
  Slot slot{{&ship}};
  Row row{{4, 5}};
  std::printf("%d %d %d\n", slot->hp, *row, row[1]);
}
// expect: 3 4 5
