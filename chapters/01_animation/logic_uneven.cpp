#include "chapters/01_animation/logic_uneven.h"

namespace shmup::animation {

// Find the place in the loop, then count the ends passed.
int uneven_index(long long t_ms, int ms0, int ms1, int ms2,
                 int ms3) {
  const long long end0 = ms0;
  const long long end1 = end0 + ms1;
  const long long end2 = end1 + ms2;
  const long long place = t_ms % (end2 + ms3);
  return (place >= end0) + (place >= end1) + (place >= end2);
}

// The same for any number of cells, as a file lists them.
int timed_cell(long long t_ms, const std::vector<int>& times) {
  long long loop_ms = 0;
  for (const int ms : times) loop_ms += ms;
  const long long place = t_ms % loop_ms;
  long long end = 0;
  int passed = 0;
  for (const int ms : times) {
    end += ms;
    if (place >= end) passed += 1;
  }
  return passed;
}

}  // namespace shmup::animation
