#include "common/course/loop.h"

#include "common/text/text.h"

namespace shmup::course {
namespace {

std::string listed(std::span<const double> numbers, std::string (*text_of)(double)) {
  constexpr std::size_t most_listed = 24;
  std::vector<std::string> parts;
  for (const double number : numbers) {
    parts.push_back(parts.size() == most_listed ? "…" : text_of(number));
    if (parts.size() > most_listed) break;
  }
  return "{" + join(parts, ", ") + "}";
}

}  // namespace

std::string braced(std::span<const double> numbers) {
  return listed(numbers, [](double number) { return format_number(number, 3); });
}

std::string braced_flags(std::span<const double> flags) {
  return listed(flags, [](double flag) -> std::string { return flag != 0 ? "true" : "false"; });
}

}  // namespace shmup::course
