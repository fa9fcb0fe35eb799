#include "chapters/04_circle_hits/logic.h"

namespace shmup::circle_hits {

// Circles that only touch count as a hit.
bool circles_hit(double x0, double y0, double r0, double x1,
                 double y1, double r1) {
  const double dx = x1 - x0;
  const double dy = y1 - y0;
  const double reach = r0 + r1;
  return dx * dx + dy * dy <= reach * reach;
}

}  // namespace shmup::circle_hits
