#include "common/sim/steering.h"

#include <cmath>

#include "tests/support/catch.h"

namespace shmup::sim {

TEST_CASE("a steered ship goes as far as the finger, never turns back, and then rests") {
  for (const Stride stride : {Stride{4, false}, Stride{4, true}, Stride{2.5}, Stride{12}}) {
    for (const Vec2 drag : {Vec2{100, 0}, Vec2{-90, 90}, Vec2{17, -203}, Vec2{-61.3, -20}}) {
      CAPTURE(stride.length, stride.longer_diagonals, drag.x, drag.y);
      Steering steering;
      Vec2 ship;
      for (int tick = 0; tick < 120; ++tick) {
        if (tick < 10) steering.drag(drag / 10, stride);
        const Input keys = steering.keys();
        const Vec2 way = {1.0 * keys.right - keys.left, 1.0 * keys.down - keys.up};
        CHECK((way.x * drag.x >= 0 && way.y * drag.y >= 0));
        const double length = stride.longer_diagonals ? 1 : std::hypot(way.x, way.y);
        if (keys.any()) ship = ship + way * (stride.length / length);
        steering.ticked();
      }
      CHECK_FALSE(steering.keys().any());
      CHECK(std::abs(ship.x - drag.x) < stride.length);
      CHECK(std::abs(ship.y - drag.y) < stride.length);
    }
  }
}

TEST_CASE("a trembling finger presses no key, and a lifted one is owed nothing") {
  Steering steering;
  for (const double by : {2, -4, 4, -2}) {
    steering.drag({by, -by}, {});
    CHECK_FALSE(steering.keys().any());
  }
  steering.drag({50, 0}, {});
  CHECK(steering.keys() == Input{.right = true});
  steering.let_go();
  CHECK_FALSE(steering.keys().any());
}

}  // namespace shmup::sim
