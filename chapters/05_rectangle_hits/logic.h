// Chapter 5: do two boxes overlap?
#pragma once

namespace shmup::rectangle_hits {

bool rects_hit(double ax, double ay, double aw, double ah,
               double bx, double by, double bw, double bh);

}  // namespace shmup::rectangle_hits
