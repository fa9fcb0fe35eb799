// What game libraries and other languages call the things that C++ has.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace shmup::cpp {

// Whether a dot after this name leads into another language's maths, as in Mathf.Sin.
bool is_foreign_library(std::string_view name);

// "pi / 180" for DEG2RAD, "sin" for Math.sin. `called` is whether a bracket follows the name.
std::optional<std::string> own_spelling(std::string_view name, bool called);

}  // namespace shmup::cpp
