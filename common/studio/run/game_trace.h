// A game's watched numbers, tick by tick, as CSV.
#pragma once

#include <optional>
#include <string>

#include "common/sim/script.h"
#include "common/studio/code/build.h"

namespace shmup::studio {

// A row for each tick from 0 to `last`; a name's cells are empty until it is first watched. A fault
// in `update` or `draw` ends the rows, and is the result.
std::optional<Mistake> trace_game(const std::shared_ptr<const Build>& build,
                                  const sim::Script& script, long long last, std::string& out);

}  // namespace shmup::studio
