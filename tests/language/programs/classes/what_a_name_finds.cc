#include <cstdio>
#include <functional>
int pick(int) { return 1; }
class Ship {
  enum class Mode { idle, firing };
  Mode mode() const;
  static const Ship presets[1];
  std::function<Ship(int)> make;
  friend int pick(char) { return 2; }

 public:
  bool is_firing() const { return mode() == Mode::firing; }
  operator int() const { return 3; }
  operator int() { return 4; }
};
Ship::Mode Ship::mode() const { return Mode::firing; }
int pick(double) { return 5; }
int main() {
  Ship ship;
  printf("%d %d %d\n", pick('a'), ship.is_firing(), int(ship));  // expect: 1 1 4
  int pick(double);
  printf("%d\n", pick(7));  // expect: 5
}
