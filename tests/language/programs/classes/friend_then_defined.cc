class Ship {
  friend struct Dock;
  int hp = 4;
};
struct Dock {
  int read(const Ship& ship) { return ship.hp; }
};

int main() {
  return Dock().read(Ship());  // returns: 4
}
