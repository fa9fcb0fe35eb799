#include "chapters/09_paths/logic_scene.h"

#include <cmath>

#include "chapters/07_aiming/logic.h"

namespace shmup::paths {

// From a share of the time to a share of the way.
double eased(double u, Easing easing) {
  if (easing == Easing::in) return ease_in(u);
  if (easing == Easing::out) return ease_out(u);
  if (easing == Easing::in_out) return ease_in_out(u);
  return u;
}

// Every kind of path treats x and y alike, and separately.
Vec2 position_at(double t, const Path& path, Curve curve) {
  const auto& [a, c, d, b] = path;
  if (curve == Curve::line) return mix_points(a, b, t);
  if (curve == Curve::cubic) return point_on(path, t);
  return {bezier(a.x, c.x, b.x, t), bezier(a.y, c.y, b.y, t)};
}

// Face the point that comes a moment later. Nothing comes
// after the end, so there the last moment counts.
double heading_at(double t, const Path& path, Curve curve) {
  t = std::fmin(t, 0.999);
  const Vec2 now = position_at(t, path, curve);
  const Vec2 next = position_at(t + 0.001, path, curve);
  return aiming::aim_deg(now.x, now.y, next.x, next.y);
}

// The position is worked out afresh from the age on each tick.
void fly(Enemy& enemy, const Settings& settings) {
  const double u = time_share(enemy.age, settings.duration);
  const double t = eased(u, settings.easing);
  enemy.position = position_at(t, enemy.path, settings.curve);
}

// Each enemy sets off a little later, for the next place in
// the row.
void line_up(State& state, int age, const Settings& settings) {
  Path path = {{settings.a_x, settings.a_y},
               {settings.c_x, settings.c_y},
               {settings.d_x, settings.d_y},
               {settings.b_x, settings.b_y}};
  for (Enemy& enemy : state.enemies) {
    enemy.path = path;
    enemy.age = age;
    const double u = time_share(age, settings.duration);
    const double t = eased(u, settings.easing);
    enemy.position = position_at(t, path, settings.curve);
    age -= settings.delay;
    path.b.x += 36;
  }
}

State start(const Settings& settings) {
  State state;
  line_up(state, 0, settings);
  return state;
}

void update(State& state, const Settings& settings, Input) {
  state.ticks += 1;
  state.scroll += settings.scroll_speed;
  for (Enemy& enemy : state.enemies) {
    enemy.age += 1;
    fly(enemy, settings);
  }
  const int all_in = settings.duration +
                     (settings.enemies - 1) * settings.delay;
  if (state.enemies[0].age >= all_in + rest_ticks) {
    line_up(state, 0, settings);
  }
}

}  // namespace shmup::paths
