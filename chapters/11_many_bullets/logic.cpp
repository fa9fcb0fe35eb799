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

// A slider that reaches 100,000 is too coarse to pick 12.
int how_many(const Settings& settings) {
  return settings.few > 0 ? settings.few : settings.bullets;
}

// The field grows to give each of a crowd 400 square px, and
// further if a tick would otherwise need a million tests.
Vec2 field_for(const Settings& settings) {
  const double size = settings.cell_size;
  Vec2 field = {settings.width, settings.width / 2};
  if (settings.columns > 0) field.x = settings.columns * size;
  if (settings.rows > 0) field.y = settings.rows * size;
  if (how_many(settings) <= most_few) return field;

  const double wide = std::max(size, 2 * settings.radius);
  const double room = std::max(
      400.0,
      expected_tests(how_many(settings), wide * wide) / 1e6);
  const double area = how_many(settings) * room;
  const double growth = std::sqrt(area / (field.x * field.y));
  return field * std::max(growth, 1.0);
}

// Fits the bullets to the sliders, keeping those in flight.
void refill(State& state, const Settings& settings) {
  const Vec2 field = field_for(settings);
  const double wider = field.x / state.field.x;
  const double taller = field.y / state.field.y;
  for (Circle& bullet : state.bullets) {
    bullet.x *= wider;
    bullet.y *= taller;
    bullet.r = settings.radius;
  }
  state.field = field;
  const auto wanted = (unsigned)how_many(settings);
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
  refill(state, settings);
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
