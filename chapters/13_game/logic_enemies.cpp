// How each kind of enemy flies: chapters 2, 7 and 9.
#include "chapters/13_game/logic.h"
#include "common/math/world.h"

namespace shmup::game {

constexpr int swoop_ticks = 280;

// In along a curve, and out again along its mirror image.
void swoop(Enemy& enemy) {
  const double t = paths::time_share(enemy.age, swoop_ticks);
  const double y = enemy.base_y;
  enemy.at.x = paths::bezier(entry_x, -60, entry_x, t);
  enemy.at.y = paths::bezier(y, 240, world_height - y, t);
}

// It turns towards the ship, but only for a while.
void chase(Enemy& enemy, Vec2 ship) {
  const double aim =
      aiming::aim_deg(enemy.at.x, enemy.at.y, ship.x, ship.y);
  const double limit = enemy.age < 90 ? 1.5 : 0;
  enemy.heading_deg +=
      aiming::turn_deg(enemy.heading_deg, aim, limit);
  enemy.at = enemy.at + aiming::velocity(4, enemy.heading_deg);
}

void glide_in(Enemy& enemy) {
  const double u = paths::time_share(enemy.age, 120);
  const double t = paths::ease_in_out(u);
  enemy.at.x = paths::mix(entry_x + 40, 540, t);
}

// Each kind flies by a formula of its own.
void fly_enemy(Enemy& enemy, Vec2 ship) {
  using zigzag::zigzag_y;
  const Kind kind = enemy.kind;
  const int age = enemy.age;
  if (kind == Kind::moth) {
    enemy.at.y = zigzag_y(enemy.base_y, 50, age * 4.0);
    enemy.at.x = next_x(enemy.at.x, -2.2);
  } else if (kind == Kind::raider) {
    swoop(enemy);
  } else if (kind == Kind::dart) {
    chase(enemy, ship);
  } else if (kind == Kind::boss && age >= 120) {
    enemy.at.y = zigzag_y(240, 110, (age - 120) * 0.8);
  } else if (kind == Kind::boss ||
             (kind == Kind::spinner && age < 420)) {
    glide_in(enemy);
  } else if (kind == Kind::turret) {
    enemy.at.x = next_x(enemy.at.x, -0.7);
  } else {
    enemy.at.x = next_x(enemy.at.x, -1.6);
  }
}

bool far_outside(Vec2 at) {
  return at.x < -40 || at.x > 760 || at.y < -40 || at.y > 520;
}

void move_enemy(Game game, Enemy& enemy) {
  enemy.age += 1;
  if (enemy.flash > 0) enemy.flash -= 1;
  const Pilot pilot = pilot_of(enemy);
  if (pilot != nullptr) {
    pilot(game, enemy);
  } else {
    fly_enemy(enemy, game.state.ship);
    if (enemy.kind == Kind::boss) return;
  }
  const bool swooped = pilot == nullptr &&
                       enemy.kind == Kind::raider &&
                       enemy.age >= swoop_ticks;
  if (!swooped && !far_outside(enemy.at)) return;
  enemy.in_use = false;
  // A dart that misses has been dodged, not let through.
  if (enemy.kind != Kind::dart)
    waves::let_through(game.state.player, 20);
}

}  // namespace shmup::game
