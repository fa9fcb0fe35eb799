// What one thing's path says of it.
#pragma once

#include "common/workbook/build/things.h"

namespace shmup::workbook {

// In degrees: its heading, and the least turn from one heading to another.
double heading_of(Vec2 way);
double turn_between(double from_deg, double to_deg);

double length_of_path(const Thing& thing);
// Over its first and its last few ticks of moving.
Vec2 first_velocity(const Thing& thing);
Vec2 last_velocity(const Thing& thing);
int swings_of(const Thing& thing);
int bounces_of(const Thing& thing);

struct Turning {
  double degrees = 0;
  int wiggles = 0;
};

Turning turning_of(const Thing& thing);
// Zero unless it stays near `centre`.
double degrees_round(const Thing& thing, const Thing& centre);

}  // namespace shmup::workbook
