// What a file's name says about its grid.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

struct NameHints {
  std::optional<Size> pair;  // "32x19": a cell's size, or columns and rows
  std::optional<int> count;  // "strip8", "8frames", "32x32x8"
  std::vector<int> numbers;  // any others: a side, a count, or only a serial number
};

// `stem` has no extension. The whole picture's size in it says nothing about the cells.
NameHints hints_in(std::string_view stem, Size picture);

}  // namespace shmup::sprites
