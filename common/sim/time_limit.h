// For work that is spread over frames.
#pragma once

#include <chrono>
#include <functional>

namespace shmup::sim {

// Says whether `allowed` has passed since it was made.
inline std::function<bool()> time_limit(std::chrono::milliseconds allowed) {
  using Clock = std::chrono::steady_clock;
  return [deadline = Clock::now() + allowed] { return Clock::now() > deadline; };
}

}  // namespace shmup::sim
