// Writes a parsed function out as standard C++, without the liberties that the formula box allows.
#pragma once

#include <string>

#include "common/cpp/function.h"

namespace shmup::cpp {

// A definition with the signature's name and types, which gives what `evaluate` gives wherever
// that finds no problem. It needs <algorithm>, <cmath>, <limits> and the constants of world.h.
std::string to_cpp(const Function& function);

}  // namespace shmup::cpp
