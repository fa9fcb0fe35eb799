// A sheet with its grid drawn on it.
#pragma once

#include <optional>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

// The equal cells between thin lines of one colour, if the picture has such lines.
std::optional<Grid> ruled_grid(const platform::Image& image);

}  // namespace shmup::sprites
