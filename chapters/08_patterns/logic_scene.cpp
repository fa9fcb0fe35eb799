#include "chapters/08_patterns/logic_scene.h"

#include "chapters/04_circle_hits/logic.h"
#include "chapters/06_movement/logic.h"
#include "chapters/07_aiming/logic.h"

namespace shmup::patterns {

// One angle for each bullet of a volley.
Angles volley_angles(double base_deg,
                     const Settings& settings) {
  const int count = settings.count;
  Angles angles;
  for (int index = 0; index < count; ++index) {
    if (settings.shape == Shape::ring) {
      angles.push_back(ring_deg(base_deg, index, count));
    } else {
      angles.push_back(
          fan_deg(base_deg, settings.fan_step, index, count));
    }
  }
  return angles;
}

// The base angle: the spiral's, plus the aim at the ship.
double facing(const State& state, const Settings& settings,
              bool mirrored) {
  const double twist =
      mirrored ? -settings.twist_deg : settings.twist_deg;
  const double turned =
      spiral_deg(settings.start_deg, twist, state.volley);
  if (!settings.aimed) return turned;
  const Vec2 ship = state.ship;
  return turned + aiming::aim_deg(settings.gun_x,
                                  settings.gun_y, ship.x,
                                  ship.y);
}

// The pool is filled in turn, so the oldest slot is reused.
void add_bullet(State& state, const Bullet& bullet) {
  state.bullets[state.oldest] = bullet;
  state.oldest = (state.oldest + 1) % max_bullets;
}

// Several bullets at one angle, each with its own speed.
void fire_stack(State& state, const Settings& settings,
                Bullet bullet, double angle) {
  for (int i = 0; i < settings.layers; ++i) {
    const double pace =
        stack_speed(settings.speed, settings.speed_step, i);
    bullet.velocity = aiming::velocity(pace, angle);
    bullet.layer = i;
    add_bullet(state, bullet);
  }
}

void fire_volley(State& state, const Settings& settings,
                 bool mirrored) {
  Bullet bullet;
  bullet.position = {settings.gun_x, settings.gun_y};
  bullet.mirrored = mirrored;
  bullet.in_use = true;
  const double base = facing(state, settings, mirrored);
  const Angles angles = volley_angles(base, settings);
  const int count = (int)angles.size();
  for (int index = 0; index < count; ++index) {
    bullet.index = index;
    fire_stack(state, settings, bullet, angles[index]);
  }
}

void fire(State& state, const Settings& settings) {
  fire_volley(state, settings, false);
  if (settings.mirror) fire_volley(state, settings, true);
  state.since_volley = 0;
}

void move_ship(Vec2& ship, Input input) {
  const Vec2 way = movement::direction(input);
  ship = ship + movement::velocity(way, 2.5);
  ship.x = movement::keep_inside(ship.x, 12, arena.w);
  ship.y = movement::keep_inside(ship.y, 12, arena.h);
}

// The arena, and 70 px beyond each of its edges.
constexpr Rect airspace = arena.grown(70);

// A bullet flies straight, until it leaves the airspace.
void move_bullet(Bullet& bullet, State& state,
                 const Settings& settings) {
  bullet.position = bullet.position + bullet.velocity;
  const Vec2 at = bullet.position;
  bullet.in_use = airspace.contains(at);
  if (settings.has_ship &&
      circle_hits::circles_hit(
          at.x, at.y, settings.bullet_radius, state.ship.x,
          state.ship.y, settings.ship_radius)) {
    bullet.in_use = false;
    state.hits += 1;
    state.streak = 0;
  }
}

State start(const Settings& settings) {
  State state;
  state.ship = {settings.ship_x, settings.ship_y};
  fire(state, settings);
  return state;
}

void update(State& state, const Settings& settings,
            Input input) {
  state.ticks += 1;
  state.streak = settings.has_ship ? state.streak + 1 : 0;
  move_ship(state.ship, input);
  for (Bullet& bullet : state.bullets) {
    if (bullet.in_use) move_bullet(bullet, state, settings);
  }
  state.since_volley += 1;
  if (state.since_volley >= settings.interval) {
    state.volley += 1;
    fire(state, settings);
  }
}

}  // namespace shmup::patterns
