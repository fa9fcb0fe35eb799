// Reads full-width and typeset characters as what they mean.
#pragma once

#include "common/cpp/scan/sources.h"

namespace shmup::cpp {

// The first file's tokens. Their places are still those of the text as it was typed.
Tokens scan_respelt(Sources& sources);

}  // namespace shmup::cpp
