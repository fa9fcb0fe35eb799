// Chapter 7: from an angle to a velocity, and back again.
// 0 degrees is right and 90 is down.
#pragma once

#include "common/math/shapes.h"

namespace shmup::aiming {

double velocity_x(double speed, double angle_deg);
double velocity_y(double speed, double angle_deg);
Vec2 velocity(double speed, double angle_deg);

double vector_deg(double dx, double dy);
double aim_deg(double from_x, double from_y, double to_x,
               double to_y);

double wrap_deg(double gap_deg);
double turn_deg(double heading_deg, double target_deg,
                double max_turn_deg);

double flight_time(double dx, double dy, double speed);
double lead_distance(double ship_speed, double time);
Vec2 lead_point(Vec2 gun, Vec2 target, Vec2 target_velocity,
                double speed, int guesses);

}  // namespace shmup::aiming
