// Chapter 4: deciding whether two circles hit.
#pragma once

namespace shmup::circle_hits {

bool circles_hit(double x0, double y0, double r0, double x1,
                 double y1, double r1);

}  // namespace shmup::circle_hits
