// Input written as text, for `--hold`, a step's demonstration and a task's solution.
#pragma once

#include <string_view>
#include <vector>

#include "common/sim/input.h"
#include "common/sim/parameter.h"

namespace shmup::sim {

// `fire:0-90` holds fire for the updates that make ticks 1 to 90.
struct Hold {
  bool Input::*action = nullptr;
  long long from = 0;
  long long to = 0;
  bool operator==(const Hold&) const = default;
};

// `speed=3@60` sets speed at tick 60; without the `@`, at tick 0.
struct Cue {
  Assignment assignment;
  long long tick = 0;
  bool operator==(const Cue&) const = default;
};

struct Script {
  std::vector<Hold> holds;
  std::vector<Cue> cues;
  long long loop = 0;   // `loop:240` repeats the holds every 240 ticks
  long long until = 0;  // `until:120` pauses at tick 120

  // The input for the update that follows `tick`.
  Input input_at(long long tick) const;
  // The tick by which everything has happened once.
  long long length() const;
  bool operator==(const Script&) const = default;
};

// Both throw BadInput.
Hold parse_hold(std::string_view text);
Script parse_script(std::string_view text);

}  // namespace shmup::sim
