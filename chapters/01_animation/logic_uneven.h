// Chapter 1's last step: cells that last different times.
#pragma once

#include <vector>

namespace shmup::animation {

int uneven_index(long long t_ms, int ms0, int ms1, int ms2,
                 int ms3);
int timed_cell(long long t_ms, const std::vector<int>& times);

}  // namespace shmup::animation
