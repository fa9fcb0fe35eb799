// The numbers beside a listing. Each is what the line held when it ran in the machine.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/course/code/trace.h"
#include "common/course/play.h"

namespace shmup::course {

struct LiveNumber {
  std::string name;  // empty for what the line itself comes to
  std::string text;
};

using LiveLines = std::map<int, std::vector<LiveNumber>>;  // by line of the file, from 0

// Its arguments beside its head, and what each statement comes to.
LiveLines formula_lines(const Play& play, const Chapter& owner, const Formula& taught,
                        std::span<const double> arguments);

// By key: the chapter's quantities, in the lines that led to the scene as it stands. Of several
// calls, it takes the one that agrees best with the scene's readings.
std::map<std::string, LiveLines> scene_lines(const Play& play,
                                             const std::vector<std::string>& keys);

}  // namespace shmup::course
