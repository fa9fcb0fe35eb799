#include "chapters/07_aiming/logic.h"
#include "chapters/08_patterns/logic_scene.h"

namespace patterns {

void fire_volley(State& state, const Settings& settings, bool mirrored) {
  const double base_deg = facing(state, settings, mirrored);
  const Vec2 gun = {settings.gun_x, settings.gun_y};
  if (settings.shape != Shape::ring) {
    for (int index = 0; index < settings.count; ++index) {
      const double angle_deg = fan_deg(base_deg, settings.fan_step, index, settings.count);
      for (int layer = 0; layer < settings.layers; ++layer) {
        const double speed = stack_speed(settings.speed, settings.speed_step, layer);
        add_bullet(state, {gun, aiming::velocity(speed, angle_deg), index, layer, mirrored, true});
      }
    }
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
