#include <cstdio>

struct Slot {
  int id, value;
  Slot& operator=(const Slot& other) {
    if (this != &other) value = other.value;
    return *this;
  }
};
struct Shelf {
  Slot slot;
};

int main() {
  Shelf a{{1, 10}}, b{{2, 20}};
  a = b;
  Slot c = b.slot;
  std::printf("%d %d %d\n", a.slot.id, a.slot.value, c.id);  // expect: 1 20 2
}
