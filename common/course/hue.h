// The colours that a quantity can have. The theme decides what each looks like.
#pragma once

#include <array>

namespace shmup::course {

enum class Hue { orange, cyan, violet, green, pink, yellow, blue, white };

inline constexpr std::array hue_names = {"orange", "cyan",   "violet", "green",
                                         "pink",   "yellow", "blue",   "white"};

}  // namespace shmup::course
