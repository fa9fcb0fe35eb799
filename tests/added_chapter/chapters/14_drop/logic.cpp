#include "chapters/14_drop/logic.h"

#include <cmath>

namespace shmup::drop {

double fallen(double gravity, int ticks) {
  return gravity * pow(ticks, 2) / 2;
}

State start(const Settings&, const Rules&) {
  return {};
}

void update(State& state, const Settings& settings, Input,
            const Rules& rules) {
  state.ticks += 1;
  state.y = rules.fallen(settings.gravity, state.ticks);
}

}  // namespace shmup::drop
