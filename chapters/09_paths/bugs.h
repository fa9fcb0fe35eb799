// Chapter 9's classic bugs. Each stands in for the logic's function of the same name.
#pragma once

#include "chapters/09_paths/logic_scene.h"

namespace shmup::paths {

namespace integer_share {
double time_share(int age, int duration);
}
namespace no_clamp {
double time_share(int age, int duration);
}
namespace chasing {
void fly(Enemy& enemy, const Settings& settings);
}
namespace negative_remainder {
double parallax_x(double home_x, double scroll, double depth, double width);
}

}  // namespace shmup::paths
