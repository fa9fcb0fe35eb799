// Chapter 6: moving a ship, and pacing its gun.
#pragma once

#include "common/math/shapes.h"
#include "common/sim/input.h"

namespace shmup::movement {

Vec2 direction(Input input);
double naive_step(double dx, double speed);
double vector_length(double dx, double dy);
double naive_length(double dx, double dy, double speed);
double rescaled_x(double dx, double length, double speed);
double step_x(double dx, double dy, double speed);
Vec2 velocity(Vec2 way, double speed);

double keep_inside(double position, double margin, double size);
Vec2 keep_on_screen(Vec2 ship, double margin);
Vec2 move_ship(Vec2 ship, Vec2 step, double margin);

bool try_fire(int& wait, int cooldown, bool fire);
double fire_rate(int cooldown);

double px_per_second(double speed, int display_hz);
double ticks_per_frame(int display_hz);
int ticks_due(int& owed, int display_hz);

}  // namespace shmup::movement
