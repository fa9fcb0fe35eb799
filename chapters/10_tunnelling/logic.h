// Chapter 10: a circle against a box, grazing, and shots so
// fast that they jump over their target. A box is its top-left
// corner x, y and its size w, h. Its edges belong to it, so
// touching is a hit.
#pragma once

namespace shmup::tunnelling {

double nearest_x(double cx, double x, double w);
bool circle_rect_hit(double cx, double cy, double r, double x,
                     double y, double w, double h);
bool grazes(double cx, double cy, double r, double margin,
            double x, double y, double w, double h);

double caught_share(double w, double shot_speed);
double edge_time(double x0, double x1, double x);
double enter_time(double x0, double x1, double x, double w);
double leave_time(double x0, double x1, double x, double w);
double shared_time(double in_x, double out_x, double in_y,
                   double out_y);
double sweep_time(double x0, double y0, double x1, double y1,
                  double x, double y, double w, double h);

}  // namespace shmup::tunnelling
