// Short ways to make boxes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/formula/typeset/working.h"

namespace shmup::formula {

Box text_box(std::string_view text, std::string_view name = {});
Box verdict_box(bool truth);
Box word_box(std::string_view key);
Box box_around(Box::Kind kind, Box child);
Box box_around(Box::Kind kind, Box first, Box second);

// Rows among the parts are spliced in, so that a row never holds a row.
Box row_box(std::vector<Box> parts);

}  // namespace shmup::formula
