// C++'s number literals.
#pragma once

#include <cstddef>
#include <string_view>

#include "common/cpp/parse/tree.h"

namespace shmup::cpp {

// How many characters of `text`, which starts with a number, belong to it. The x of 2x does not.
std::size_t literal_length(std::string_view text);

// Refuses a malformed literal, or one too large for every type.
Value literal_value(std::string_view literal, Place place);

}  // namespace shmup::cpp
