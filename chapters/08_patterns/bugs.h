// Chapter 8's classic bugs. Each stands in for the logic's function of the same name.
#pragma once

#include "chapters/08_patterns/logic_scene.h"

namespace shmup::patterns {

namespace one_too_many {
Angles volley_angles(double base_deg, const Settings& settings);
}
namespace integer_step {
double ring_deg(double base_deg, int index, int count);
}
namespace from_the_edge {
double fan_deg(double base_deg, double step_deg, int index, int count);
}
namespace integer_middle {
double fan_deg(double base_deg, double step_deg, int index, int count);
}

}  // namespace shmup::patterns
