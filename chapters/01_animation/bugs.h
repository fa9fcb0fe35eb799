// Chapter 1's classic bugs. Each stands in for the function of the same name in logic.cpp.
#pragma once

#include "chapters/01_animation/logic.h"

namespace shmup::animation {

namespace no_remainder {
int frame_index(long long t_ms, int fps, int frames);
}
namespace integer_cell_time {
int frame_index(long long t_ms, int fps, int frames);
}
namespace float_clock {
long long clock_ms(const Settings& settings, long long ticks);
}
namespace global_clock {
int explosion_frame(const State& state, int fps);
}

}  // namespace shmup::animation
