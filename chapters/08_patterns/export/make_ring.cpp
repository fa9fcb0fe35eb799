#include "chapters/08_patterns/logic_scene.h"

namespace patterns {

void fire_volley(State& state, const Settings& settings, bool mirrored) {
  const double base_deg = facing(state, settings, mirrored);
  const Vec2 gun = {settings.gun_x, settings.gun_y};
  if (settings.shape != Shape::ring) {
    int index = 0;
    for (const double angle_deg : volley_angles(base_deg, settings))
      fire_stack(state, settings, {gun, {}, index++, 0, mirrored, true}, angle_deg);
    return;
  }
  for (int layer = 0; layer < settings.layers; ++layer) {
    const double speed = stack_speed(settings.speed, settings.speed_step, layer);
    int index = 0;
    for (const auto& made : my_make_ring::make_ring(gun.x, gun.y, base_deg, settings.count, speed))
      add_bullet(state, {{made.x, made.y}, {made.vx, made.vy}, index++, layer, mirrored, true});
  }
}

}  // namespace patterns
