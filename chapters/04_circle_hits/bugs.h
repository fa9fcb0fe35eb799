// Chapter 4's classic bugs. Each stands in for the function of the same name in logic.cpp.
#pragma once

namespace shmup::circle_hits {

namespace reach_not_squared {
bool circles_hit(double x0, double y0, double r0, double x1, double y1, double r1);
}
namespace radii_squared {
bool circles_hit(double x0, double y0, double r0, double x1, double y1, double r1);
}
namespace caret_as_power {
bool circles_hit(double x0, double y0, double r0, double x1, double y1, double r1);
}
namespace corner_as_centre {
double picture_centre(double corner, double picture_size);
}

}  // namespace shmup::circle_hits
