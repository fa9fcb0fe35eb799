// Chapter 11: a field of drifting bullets. The search for the
// ones that touch is in logic_grid.h.
#pragma once

#include <vector>

#include "chapters/11_many_bullets/logic_grid.h"
#include "common/math/shapes.h"
#include "common/sim/input.h"

namespace shmup::many_bullets {

constexpr int most_few = 40;  // more bullets are a crowd
constexpr Vec2 usual_field = {640, 320};

// What the sliders set.
struct Settings {
  int bullets = 300;
  double radius = 3;      // px
  double cell_size = 20;  // px
  double speed = 1;       // px a tick on each axis, at most
  double x = 290;         // bullet 0 stays where it is put
  double y = 130;
};

struct State {
  std::vector<Circle> bullets;
  std::vector<Vec2> drifts;  // -1 to 1 on each axis
  Vec2 field = {1, 1};       // its width and height
  int ticks = 0;
};

double column_of(double x, double cell_size);
int bullets_in(int own_first, int next_first);
bool cell_fits(double cell_size, double radius);
double expected_tests(int bullets, double per_cell);

Vec2 grown_field(Vec2 field, const Settings& settings);
void refill(State& state, const Settings& settings,
            Vec2 least_field);
State start(const Settings& settings);
void update(State& state, const Settings& settings,
            Input input);

}  // namespace shmup::many_bullets
