// Chapter 8: the angles and speeds that make bullet patterns.
#pragma once

namespace shmup::patterns {

double ring_step(int count);
double ring_deg(double base_deg, int index, int count);
double fan_deg(double base_deg, double step_deg, int index,
               int count);
double stack_speed(double speed, double speed_step, int layer);
double spiral_deg(double start_deg, double twist_deg,
                  int volley);
double gap_width(double distance, double step_deg,
                 double bullet_radius);
bool ship_fits(double gap, double ship_radius);

}  // namespace shmup::patterns
