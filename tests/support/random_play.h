// Seeded input and slider values, for property tests and the benchmark.
#pragma once

#include <initializer_list>

#include "common/math/random.h"
#include "common/sim/input.h"
#include "common/sim/parameter.h"

namespace shmup::testing {

// Keys change now and then, as a player's do.
inline Input vary(Input input, Random& random) {
  for (bool* key : {&input.left, &input.right, &input.up, &input.down, &input.fire}) {
    if (random.whole(0, 19) == 0) *key = !*key;
  }
  return input;
}

// Often an end of the range, where the faults are.
inline double any_value(const sim::Parameter& parameter, Random& random) {
  const double range = parameter.max - parameter.min;
  return parameter.snap(random.real(parameter.min - range / 4, parameter.max + range / 4));
}

}  // namespace shmup::testing
