// Turns the time between frames into whole ticks, so that speed never depends on the display.
#pragma once

#include <algorithm>
#include <cmath>

#include "common/math/world.h"

namespace shmup::sim {

class TickClock {
 public:
  int ticks_in(double seconds) {
    // After a stall (a dragged window, a sleeping laptop) the game must not race to catch up.
    owed_ += std::clamp(seconds, 0.0, longest_frame) * ticks_per_second;
    const double whole = std::floor(owed_);
    owed_ -= whole;
    return static_cast<int>(whole);
  }

 private:
  static constexpr double longest_frame = 0.25;
  // Starting mid-tick keeps a 60 Hz display's jitter from giving frames of zero or two ticks.
  double owed_ = 0.5;
};

}  // namespace shmup::sim
