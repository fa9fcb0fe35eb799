// Parsing JSON needs no stack, but copying and printing a document recurse.
#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>

namespace shmup::progress {

inline bool nests_within(const nlohmann::json& value, int levels) {
  if (!value.is_structured()) return true;
  return levels > 0 && std::all_of(value.begin(), value.end(), [&](const nlohmann::json& child) {
           return nests_within(child, levels - 1);
         });
}

}  // namespace shmup::progress
