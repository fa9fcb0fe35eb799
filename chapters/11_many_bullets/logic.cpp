#include "chapters/11_many_bullets/logic.h"

#include <algorithm>
#include <cmath>

#include "common/math/random.h"

namespace shmup::many_bullets {

// How many whole cells lie to the left of x.
double column_of(double x, double cell_size) {
  return std::floor(x / cell_size);
}

// A cell's bullets end where the next cell's begin.
int bullets_in(int own_first, int next_first) {
  return next_first - own_first;
}

// Centres that touch are up to two radii apart.
bool cell_fits(double cell_size, double radius) {
  return cell_size >= 2 * radius;
}

// Each bullet looks at four cells and half of its own.
double expected_tests(int bullets, double per_cell) {
  return bullets * per_cell * 4.5;
}

// The field grows to give each of a crowd 400 square px, and
// further if a tick would otherwise need a million tests.
Vec2 grown_field(Vec2 field, const Settings& settings) {
  if (settings.bullets <= most_few) return field;

  const double wide =
      std::max(settings.cell_size, 2 * settings.radius);
  const double room = std::max(
      400.0,
      expected_tests(settings.bullets, wide * wide) / 1e6);
  const double area = settings.bullets * room;
  const double growth = std::sqrt(area / (field.x * field.y));
  return field * std::max(growth, 1.0);
}

// Fits the bullets to the sliders, keeping those in flight.
void refill(State& state, const Settings& settings,
            Vec2 least_field) {
  const Vec2 field = grown_field(least_field, settings);
  const double wider = field.x / state.field.x;
  const double taller = field.y / state.field.y;
  for (Circle& bullet : state.bullets) {
    bullet.x *= wider;
    bullet.y *= taller;
    bullet.r = settings.radius;
  }
  state.field = field;
  const auto wanted = (unsigned)settings.bullets;
  while (state.bullets.size() < wanted) {
    // Its number is its seed, so a bullet always starts alike.
    Random random{state.bullets.size()};
    state.bullets.push_back({random.real(0, field.x),
                             random.real(0, field.y),
                             settings.radius});
    state.drifts.push_back(
        {random.real(-1, 1), random.real(-1, 1)});
  }
  state.bullets.resize(wanted);
  state.drifts.resize(wanted);
  state.bullets[0] = {settings.x, settings.y, settings.radius};
}

State start(const Settings& settings) {
  State state;
  refill(state, settings, usual_field);
  return state;
}

// One tick: the bullets drift, and turn back at the edges.
void update(State& state, const Settings& settings, Input) {
  for (unsigned i = 1; i < state.bullets.size(); ++i) {
    Circle& bullet = state.bullets[i];
    Vec2& drift = state.drifts[i];
    bullet.x += drift.x * settings.speed;
    bullet.y += drift.y * settings.speed;
    if (bullet.x < 0) drift.x = std::abs(drift.x);
    if (bullet.y < 0) drift.y = std::abs(drift.y);
    if (bullet.x > state.field.x) drift.x = -std::abs(drift.x);
    if (bullet.y > state.field.y) drift.y = -std::abs(drift.y);
  }
  state.ticks += 1;
}

}  // namespace shmup::many_bullets
