// The last step before parsing.
#pragma once

#include "common/cpp/scan/token.h"

namespace shmup::cpp {

// Refuses stray tokens, spells `and` as &&, cuts >> in two for the sake of vector<vector<int>>, and
// gives each bracket its partner. So an unpaired bracket gets the caret, not whatever follows it.
Tokens ready_to_parse(const Tokens& tokens);

}  // namespace shmup::cpp
