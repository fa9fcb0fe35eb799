// Chapter 5's classic bugs. Each stands in for the function of the same name in logic.cpp.
#pragma once

#include "chapters/05_rectangle_hits/logic.h"

namespace shmup::rectangle_hits {

namespace two_conditions {
bool rects_hit(double ax, double ay, double aw, double ah, double bx, double by, double, double);
}
namespace wrong_count {
void test_all_pairs(State& state, const Settings& settings);
}
namespace dead_absorbs {
void test_all_pairs(State& state, const Settings& settings);
}
namespace early_knockback {
void test_all_pairs(State& state, const Settings& settings);
}

}  // namespace shmup::rectangle_hits
