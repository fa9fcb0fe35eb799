#include "chapters/03_charge_shot/bugs.h"

#include <algorithm>

namespace shmup::charge_shot {

namespace fires_while_held {
bool wants_shot(const Charge& charge,
                const Settings& settings) {
  if (settings.trigger == Trigger::single)
    return just_pressed(charge.was_down, charge.is_down);
  if (settings.trigger == Trigger::rapid)
    return rapid_fires(charge.held_ticks, settings.rapid_ticks);
  return charge.is_down;
}
}  // namespace fires_while_held

namespace no_cap {
int charge_level(int held_ms, int charge_ms, int levels) {
  const int full = std::max(charge_ms, 1);  // never divide by 0
  const long long capped = held_ms;
  return (int)(1 + capped * (levels - 1) / full);
}
}  // namespace no_cap

namespace never_freed {
void move_shot(Shot& shot, double shot_speed) {
  if (!shot.in_use) return;
  shot.x += shot_speed;
}
}  // namespace never_freed

}  // namespace shmup::charge_shot
