#include "common/sim/steering.h"

#include <cmath>
#include <numbers>

namespace shmup::sim {

void Steering::drag(Vec2 by, Stride stride) {
  owed_ = owed_ + by;
  stride_ = stride;
}

Vec2 Steering::way() const {
  // More than half a stride, so that no step overshoots by enough to be taken back.
  const double slack = 0.75 * stride_.length;
  const auto along = [slack](double owed) {
    return std::abs(owed) > slack ? std::copysign(1.0, owed) : 0.0;
  };
  return {along(owed_.x), along(owed_.y)};
}

Input Steering::keys() const {
  const Vec2 to = way();
  return {.left = (to.x < 0), .right = (to.x > 0), .up = (to.y < 0), .down = (to.y > 0)};
}

void Steering::ticked() {
  const Vec2 to = way();
  const bool shared = to.x != 0 && to.y != 0 && !stride_.longer_diagonals;
  owed_ = owed_ - to * (stride_.length / (shared ? std::numbers::sqrt2 : 1));
}

}  // namespace shmup::sim
