// Chapter 4's last step: how well a shape fits a picture.
#pragma once

namespace shmup::circle_hits {

double empty_percent(double covered, double area);
double circle_area_left(double fit_r);

}  // namespace shmup::circle_hits
