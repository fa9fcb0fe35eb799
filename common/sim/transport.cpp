#include "common/sim/transport.h"

namespace shmup::sim {

int Transport::advance(double seconds, const std::function<Input()>& live,
                       const std::function<bool()>& go_on) {
  // A fault does not pause it, so it goes on as soon as the code is mended.
  if (paused_ || !caught_up_ || is_stopped()) return 0;
  const int due = clock_.ticks_in(seconds * speed_);
  int done = 0;
  while (done < due && !paused_) {
    step_forward(live());
    ++done;
    if (go_on && !go_on()) break;
  }
  return done;
}

}  // namespace shmup::sim
