// A rock that falls.
#pragma once

#include <functional>

#include "common/sim/input.h"

namespace shmup::drop {

struct Settings {
  double gravity = 0.5;
};

struct State {
  int ticks = 0;
  double y = 0;
};

double fallen(double gravity, int ticks);

struct Rules {
  std::function<double(double, int)> fallen = drop::fallen;
};

State start(const Settings& settings, const Rules& rules);
void update(State& state, const Settings& settings, Input input,
            const Rules& rules);

}  // namespace shmup::drop
