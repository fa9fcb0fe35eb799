#include "chapters/02_zigzag/bugs.h"

#include <cmath>

namespace shmup::zigzag {

namespace degrees_to_sin {
double zigzag_y(double base_y, double amplitude,
                double angle_deg) {
  const double theta = angle_deg;
  return base_y + amplitude * std::sin(theta);
}
}  // namespace degrees_to_sin

namespace height_added {
void follow_wave(Enemy& enemy) {
  const double wave_y =
      zigzag_y(enemy.base_y, enemy.amplitude, enemy.angle_deg);
  enemy.y += wave_y - enemy.base_y;
}
}  // namespace height_added

namespace integer_angle {
void turn(Enemy& enemy) {
  enemy.angle_deg += (int)enemy.angular_speed;
  if (enemy.angle_deg >= 360) enemy.angle_deg -= 360;
}
}  // namespace integer_angle

}  // namespace shmup::zigzag
