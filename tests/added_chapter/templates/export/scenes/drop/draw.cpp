#include "draw.h"

namespace drop {

void draw(const State& state, const Settings&) {
  fill_circle({320, state.y}, 8, cyan);
}

}  // namespace drop
