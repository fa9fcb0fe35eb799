#include "chapters/04_circle_hits/logic_fit.h"

namespace shmup::circle_hits {

// The part of a hit shape in which nothing is drawn.
double empty_percent(double covered, double area) {
  return 100 * (1 - covered / area);
}

// In percent. The radius counts twice in pi * r * r.
double circle_area_left(double fit_r) {
  return fit_r * fit_r / 100;
}

}  // namespace shmup::circle_hits
