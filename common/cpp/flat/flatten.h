// From a function's tree to its flat body.
#pragma once

#include "common/cpp/flat/body.h"
#include "common/cpp/tree/unit.h"

namespace shmup::cpp {

// With `inner`, `outer` only calls that. Marks the expressions that the machine is to note, so it
// comes before the generator.
Body flatten(Unit& unit, const Procedure& outer, const Procedure* inner);

}  // namespace shmup::cpp
