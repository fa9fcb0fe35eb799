// A run as a small file: the starting values, then every input and change. See docs/replays.md.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/sim/script.h"
#include "common/sim/world.h"

namespace shmup::course {

constexpr std::size_t max_replay_bytes = std::size_t{8} << 20U;

using FormulaTexts = std::map<std::string, std::string>;  // as typed, by formula

struct Replay {
  std::string chapter;
  std::vector<sim::Assignment> values;  // every parameter at tick 0
  std::vector<sim::Cue> changes;
  std::vector<Input> inputs;
  FormulaTexts formulas;  // the player's own that were running
  sim::Versions versions;
};

std::string encode_replay(const Replay& replay);
// Throws BadInput, naming what is wrong with the text.
Replay decode_replay(std::string_view text);

}  // namespace shmup::course
