// Chapter 6's classic bugs. Each stands in for the function of the same name in logic.cpp.
#pragma once

#include "chapters/06_movement/logic.h"

namespace shmup::movement {

namespace fast_diagonal {
double step_x(double dx, double dy, double speed);
}
namespace no_zero_check {
double step_x(double dx, double dy, double speed);
}
namespace sticky_walls {
Vec2 move_ship(Vec2 ship, Vec2 step, double margin);
}
namespace release_resets {
bool try_fire(int& wait, int cooldown, bool fire);
}
namespace lost_remainder {
int ticks_due(int& owed, int display_hz);
}

}  // namespace shmup::movement
