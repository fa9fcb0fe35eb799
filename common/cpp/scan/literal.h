// The values of numbers, characters and strings as they are written.
#pragma once

#include <string>

#include "common/cpp/run/value.h"
#include "common/cpp/scan/token.h"

namespace shmup::cpp {

// Refuses what C++ would, and a long double.
Value number_value(const Token& number);

// The bytes between the quotes of a string or a character.
std::string quoted_bytes(const Token& quoted);

}  // namespace shmup::cpp
