// Works out how a plain picture is cut into cells.
#pragma once

#include <string_view>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

// From the sheet's picture and backdrop, and its file's name without the extension. Every way to
// cut the picture is weighed, and the best is sure only if it outweighs all the others together.
Grid guess_grid(const Sheet& sheet, std::string_view stem);

}  // namespace shmup::sprites
