// What game libraries and other languages call the things that C++ has.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace shmup::cpp {

// The length of a "Mathf." or the like at the start of `text`, or 0.
std::size_t library_prefix_length(std::string_view text);

// "pi / 180" for DEG2RAD, "sin" for Math.sin. `called` is whether a bracket follows the name.
std::optional<std::string> own_spelling(std::string_view name, bool called);

}  // namespace shmup::cpp
