#include "chapters/10_tunnelling/logic_scene.h"

#include <algorithm>

#include "chapters/06_movement/logic.h"

namespace shmup::tunnelling {

// A beam pays once, however long the ship stays beside it.
void count_graze(Ship& ship, Beam& beam) {
  if (beam.grazed) return;
  beam.grazed = true;
  ship.grazed += 1;
  ship.streak += 1;
}

void pass_beam(Ship& ship, Beam& beam,
               const Settings& settings) {
  if (beam.struck) return;
  const auto [cx, cy] = ship.centre;
  const auto [x, y, w, h] = beam.box;
  const double r = settings.ship_radius;
  if (circle_rect_hit(cx, cy, r, x, y, w, h)) {
    beam.struck = true;
    ship.hits += 1;
    ship.streak = 0;
  } else if (grazes(cx, cy, r, settings.margin, x, y, w, h)) {
    count_graze(ship, beam);
  }
}

void fly_gates(State& state, const Settings& settings,
               Input input) {
  Vec2& centre = state.ship.centre;
  centre = centre +
           movement::velocity(movement::direction(input), 2);
  centre.x = std::clamp(centre.x, arena.x, arena.right());
  centre.y = std::clamp(centre.y, arena.y, arena.bottom());
  for (Beam& beam : state.beams) {
    beam.box.x -= 2;
    if (beam.box.right() < 0) {
      beam.box.x += 720;
      beam.grazed = beam.struck = false;
    }
    pass_beam(state.ship, beam, settings);
  }
}

Rect wall_of(const Settings& settings) {
  return {settings.wall_x, 110, settings.wall_w, 260};
}

// Each lane starts a tenth of a move behind the one above.
Vec2 shot_at(const Settings& settings, int lane, int moves) {
  const double behind = (lane + 0.5) / lanes;
  return {muzzle_x + (moves - behind) * settings.shot_speed,
          123 + 26.0 * lane};
}

// The swept test looks at the whole move. The naive one looks
// only at its end: a point, or a circle of radius 0.
bool wall_stops(Shot shot, Rect wall, bool swept) {
  const auto [x0, y0] = shot.from;
  const auto [x1, y1] = shot.to;
  const auto [x, y, w, h] = wall;
  if (swept) {
    return sweep_time(x0, y0, x1, y1, x, y, w, h) >= 0;
  }
  return circle_rect_hit(x1, y1, 0, x, y, w, h);
}

// Moves each shot until the wall stops it or lies behind it.
void fire_volley(State& state, const Settings& settings) {
  const Rect wall = wall_of(settings);
  int lane = 0;
  for (Shot& shot : state.shots) {
    shot = {.to = shot_at(settings, lane, 0)};
    while (!shot.stopped && shot.to.x <= wall.right()) {
      shot.moves += 1;
      shot.from = shot.to;
      shot.to = shot_at(settings, lane, shot.moves);
      shot.stopped = wall_stops(shot, wall, settings.swept);
    }
    lane += 1;
  }
}

State start(const Settings& settings) {
  State state;
  std::size_t count = 0;
  double gate_x = 268;
  for (const double middle : {240, 200, 240, 280}) {
    state.beams[count++].box = {gate_x, middle - 318, 24, 300};
    state.beams[count++].box = {gate_x, middle + 18, 24, 300};
    gate_x += 180;
  }
  fire_volley(state, settings);
  return state;
}

void update(State& state, const Settings& settings,
            Input input) {
  state.ticks += 1;
  if (settings.exhibit == Exhibit::gates) {
    fly_gates(state, settings, input);
  }
  // The volley is shown slowly, rests, and is shown again.
  state.volley_ticks += 1;
  const int moves = state.volley_ticks / slow_motion;
  if (shot_at(settings, 0, moves - 6).x > finish_x) {
    state.volley_ticks = 0;
  }
}

}  // namespace shmup::tunnelling
