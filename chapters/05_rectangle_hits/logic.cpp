#include "chapters/05_rectangle_hits/logic.h"

namespace shmup::rectangle_hits {

// Each box starts before the other ends. Touching is a miss.
bool rects_hit(double ax, double ay, double aw, double ah,
               double bx, double by, double bw, double bh) {
  const bool lamp1 = bx < ax + aw;  // B's left, A's right
  const bool lamp2 = by < ay + ah;  // B's top, A's bottom
  const bool lamp3 = ax < bx + bw;  // A's left, B's right
  const bool lamp4 = ay < by + bh;  // A's top, B's bottom
  return lamp1 && lamp2 && lamp3 && lamp4;
}

}  // namespace shmup::rectangle_hits
