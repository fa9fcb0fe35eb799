// Works out how a plain picture is cut into cells.
#pragma once

#include <string_view>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

// Sets the grid and frames of a sheet that has its picture and backdrop. `stem` is its file's name
// without the extension.
void cut_by_guess(Sheet& sheet, std::string_view stem);

}  // namespace shmup::sprites
