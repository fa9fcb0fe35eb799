#include "common/text/near_miss.h"

#include <algorithm>
#include <numeric>

#include "common/text/text.h"

namespace shmup {
namespace {

constexpr int too_far = 4;

int how_far(std::string_view typed, std::string_view name) {
  if (typed == name) return 0;
  // Any two short names are an edit or two apart.
  const std::size_t shorter = std::min(typed.size(), name.size());
  const std::size_t allowed = shorter < 3 ? 0 : shorter < 8 ? 1 : 2;
  if (std::max(typed.size(), name.size()) - shorter <= allowed) {
    const std::size_t edits = edit_distance(typed, name);
    if (edits <= allowed) return static_cast<int>(edits);
  }
  const bool part = name.starts_with(typed) || name.ends_with("_" + std::string(typed));
  return typed.size() >= 3 && part ? 3 : too_far;
}

}  // namespace

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> two_above = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    two_above.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] =
          std::min({above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1), above[j] + 1, row[j - 1] + 1});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        row[j] = std::min(row[j], two_above[j - 2] + 1);
    }
  }
  return row.back();
}

std::optional<std::string> near_miss(std::string_view typed,
                                     const std::vector<std::string>& candidates) {
  const std::string wanted = lower_case(typed.substr(0, 64));
  std::optional<std::string> found;
  int nearest = too_far;
  for (const std::string& name : candidates) {
    if (name == typed || name == found) continue;
    const int distance = how_far(wanted, lower_case(name));
    if (distance == nearest) found.reset();
    if (distance < nearest) found = name;
    nearest = std::min(nearest, distance);
  }
  return found;
}

}  // namespace shmup
