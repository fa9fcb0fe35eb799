// The world that every chapter shares: 640 x 480 px, y growing downwards, 60 ticks a second.
#pragma once

namespace shmup {

constexpr double pi = 3.141592653589793;
constexpr double world_width = 640;
constexpr double world_height = 480;
constexpr int ticks_per_second = 60;

// Multiplying first keeps whole seconds exact: 90 ticks are 1500 ms, not 90 * 16.
constexpr long long ticks_to_ms(long long ticks) {
  return ticks * 1000 / ticks_per_second;
}

}  // namespace shmup
