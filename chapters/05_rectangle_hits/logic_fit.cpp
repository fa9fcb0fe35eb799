#include "chapters/05_rectangle_hits/logic_fit.h"

namespace shmup::rectangle_hits {

// All three are in percent of the tight box's.
double box_area_left(double fit_w, double fit_h) {
  return fit_w * fit_h / 100;
}

}  // namespace shmup::rectangle_hits
