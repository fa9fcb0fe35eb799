// Tells a slip in the last digit from a mistake in the maths.
#pragma once

#include "common/cpp/flat/run.h"
#include "common/formula/language.h"

namespace shmup::formula {

// Whether a comparison or a floor was settled by rounding, as in (5/13)² + (12/13)² - 1 <= 0.
bool has_near_tie(const Body& body, const Run& run);

}  // namespace shmup::formula
