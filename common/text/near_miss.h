// Which name someone meant, when what they typed is almost one.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace shmup {

// The letters to add, drop, change or swap with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b);

// The one candidate that `typed` is a slip for, or short for. Nothing if two are equally near.
std::optional<std::string> near_miss(std::string_view typed,
                                     const std::vector<std::string>& candidates);

}  // namespace shmup
