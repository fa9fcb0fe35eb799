// An exercise that needs loops and structs, and so can be written only in a C++ file.
// Its structs travel as flat numbers; exercises/<id>.glue in its chapter unpacks them.
#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include "common/sim/parameter.h"
#include "common/sim/remote.h"

namespace shmup::course {

// A wrong result is cut to this many numbers, far more than any right one has.
constexpr std::size_t longest_result = 4096;

using NamedTexts = std::vector<std::pair<std::string, std::string>>;

struct Loop {
  std::string id;
  std::string step;  // the id of the step whose scene shows it
  sim::Routine reference;
  std::vector<sim::Numbers> (*cases)() = nullptr;  // seeded, and simplest first
  NamedTexts (*show_inputs)(std::span<const double> inputs) = nullptr;
  // A long result is cut down to where it differs from `other`.
  std::string (*show_result)(std::span<const double> result,
                             std::span<const double> other) = nullptr;
  // The key of the sentence that names the likely mistake.
  const char* (*hint)(std::span<const double> inputs, std::span<const double> expected,
                      std::span<const double> got) = nullptr;
  // Optional: the parameters that put a counterexample's inputs into the scene.
  std::vector<sim::Assignment> (*stage)(std::span<const double> inputs) = nullptr;
};

// "{1, 2.5}", or "{true, false}".
std::string braced(std::span<const double> numbers);
std::string braced_flags(std::span<const double> flags);

}  // namespace shmup::course
