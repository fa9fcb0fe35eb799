// Chapter 5's last step: trimming a box that fits a picture.
#pragma once

namespace shmup::rectangle_hits {

double box_area_left(double fit_w, double fit_h);

}  // namespace shmup::rectangle_hits
