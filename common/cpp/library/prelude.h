// Where a compiler would read a learner's file otherwise than the formula box does.
#pragma once

#include <string>
#include <string_view>

namespace shmup::cpp {

// The lines to put above `source` so that the two agree; empty for most files. A check and an
// exported project both use them, and so compute the same.
std::string prelude_for(std::string_view source);

}  // namespace shmup::cpp
