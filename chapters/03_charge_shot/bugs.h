// Chapter 3's classic bugs. Each stands in for the function of the same name in the logic.
#pragma once

#include "chapters/03_charge_shot/logic.h"

namespace shmup::charge_shot {

namespace fires_while_held {
bool wants_shot(const Charge& charge, const Settings& settings);
}
namespace no_cap {
int charge_level(int held_ms, int charge_ms, int levels);
}
namespace never_freed {
void move_shot(Shot& shot, double shot_speed);
}

}  // namespace shmup::charge_shot
