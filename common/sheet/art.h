// The path and namespace that chapters of release 0.1 use for common/sprites/art.h.
#pragma once

#include "common/sprites/art.h"

namespace shmup {
namespace sheet = sprites;
}  // namespace shmup
