// Breaks C++ into rows that fit a width, at spaces and between operators.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "common/ui/editor/text_model.h"

namespace shmup::ui {

struct TextRow {
  TextRange range;         // without the line's end
  double indent = 0;       // a row that continues a line is set in
  bool commented = false;  // all of it continues a comment
};

using CharacterWidth = std::function<double(char32_t)>;

// There is always a row. A space at the end of one may hang beyond `room`.
std::vector<TextRow> wrap_code(std::string_view text, double room, const CharacterWidth& width_of);

// The offset in `row` that is nearest to `x`.
std::size_t offset_in_row(std::string_view text, const TextRow& row, double x,
                          const CharacterWidth& width_of);

// An offset at a break is in two rows. This gives `preferred` if it is one of them.
std::size_t row_holding(const std::vector<TextRow>& rows, std::size_t offset,
                        std::size_t preferred);

}  // namespace shmup::ui
