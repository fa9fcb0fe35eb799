#include "chapters/09_paths/bugs.h"

#include <algorithm>
#include <cmath>

namespace shmup::paths {

namespace integer_share {
double time_share(int age, int duration) {
  return std::clamp(age / duration, 0, 1);
}
}  // namespace integer_share

namespace no_clamp {
double time_share(int age, int duration) {
  return 1.0 * age / duration;
}
}  // namespace no_clamp

namespace chasing {
void fly(Enemy& enemy, const Settings& settings) {
  enemy.path.a = enemy.position;
  const double t = 0.03;
  enemy.position = position_at(t, enemy.path, settings.curve);
}
}  // namespace chasing

namespace negative_remainder {
double parallax_x(double home_x, double scroll, double depth,
                  double width) {
  const double moved = home_x - scroll / depth;
  return std::fmod(moved, width);
}
}  // namespace negative_remainder

}  // namespace shmup::paths
