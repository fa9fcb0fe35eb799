// Chapter 7's classic bugs. Each stands in for the function of the same name in logic.cpp.
#pragma once

#include "chapters/07_aiming/logic.h"

namespace shmup::aiming {

namespace swapped_arguments {
double aim_deg(double from_x, double from_y, double to_x, double to_y);
}
namespace plain_atan {
double aim_deg(double from_x, double from_y, double to_x, double to_y);
}
namespace long_way {
double turn_deg(double heading_deg, double target_deg, double max_turn_deg);
}
namespace piled_leads {
Vec2 lead_point(Vec2 gun, Vec2 target, Vec2 target_velocity, double speed, int guesses);
}

}  // namespace shmup::aiming
