// A name that the learner's code lacks, but that the lesson or a well-known library has.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "common/course/chapter.h"

namespace shmup::course {

struct StrangeName {
  std::string text;
  bool called = false;
};

// What to write in its place. `taught` is null for a loop.
std::optional<Message> translate_name(const StrangeName& name, const Formula* taught,
                                      std::span<const Quantity> quantities);

// "base_y, amplitude, angle_deg"
std::string argument_names(const Formula& taught);

}  // namespace shmup::course
