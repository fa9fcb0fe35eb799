// `double speed = 3;  // slider 0 to 10`. Moving a slider rewrites its number in the text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/sim/parameter.h"

namespace shmup::studio {

struct Slider {
  sim::Parameter parameter;  // its `initial` is the number in the text
  std::size_t begin = 0;     // of that number, with its sign
  std::size_t end = 0;
  bool needs_a_point = false;  // for `auto`, and before an `f`

  std::string written(double value) const;
};

struct Sliders {
  std::vector<Slider> sound;
  std::vector<int> bad_lines;  // from 1: their comments start with "slider", but make none

  sim::Parameters parameters() const;
};

Sliders sliders_in(std::string_view source);

// Throws BadInput if a name is no slider's, or a value is out of its range.
std::string with_sliders_at(std::string source, const std::vector<sim::Assignment>& values);

}  // namespace shmup::studio
