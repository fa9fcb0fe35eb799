// What the player is holding during one tick.
#pragma once

namespace shmup {

struct Input {
  bool left = false;
  bool right = false;
  bool up = false;
  bool down = false;
  bool fire = false;
  bool cancel = false;  // the window lost focus: letting go of fire now is not a shot

  bool any() const { return left || right || up || down || fire; }
  bool operator==(const Input&) const = default;
};

}  // namespace shmup
