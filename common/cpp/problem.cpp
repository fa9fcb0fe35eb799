#include "common/cpp/problem.h"

#include <algorithm>

#include "common/text/text.h"

namespace shmup::cpp {

// A key says its own kind: "fault.index.empty", "unsupported.goto", "limit.nesting".
std::string_view Problem::kind() const {
  const std::string_view key = message.key;
  const std::string_view family = key.substr(0, key.find('.'));
  if (family == "problem") return "compile";
  if (family != "fault") return family;
  const std::string_view rest = key.substr(family.size() + 1);
  return rest.substr(0, rest.find('.'));
}

Position position_in(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  std::string_view line = before.substr(before.rfind('\n') + 1);
  if (line.starts_with("\uFEFF")) line.remove_prefix(3);
  return {1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')),
          1 + static_cast<int>(count_characters(line))};
}

}  // namespace shmup::cpp
