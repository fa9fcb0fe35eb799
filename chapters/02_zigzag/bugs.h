// Chapter 2's classic bugs. Each stands in for the function of the same name in logic.cpp.
#pragma once

#include "chapters/02_zigzag/logic.h"

namespace shmup::zigzag {

namespace degrees_to_sin {
double zigzag_y(double base_y, double amplitude, double angle_deg);
}
namespace height_added {
void follow_wave(Enemy& enemy);
}
namespace integer_angle {
void turn(Enemy& enemy);
}

}  // namespace shmup::zigzag
