#include "common/sprites/guess/name_hints.h"

#include <charconv>
#include <string>

#include "common/text/text.h"

namespace shmup::sprites {
namespace {

constexpr int smallest_named_cell = 8;  // "2px" is a spacing or an outline

// Takes "32", "32x19" or "32 x 19 x 4" from the front of the text.
std::vector<int> take_product(std::string_view& text) {
  std::vector<int> factors;
  for (;;) {
    int factor = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), factor).ptr;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    factors.push_back(factor);
    const std::size_t next = text.find_first_of("0123456789");
    if (next == std::string_view::npos || trim(text.substr(0, next)) != "x") return factors;
    text.remove_prefix(next);
  }
}

}  // namespace

NameHints hints_in(std::string_view stem, Size picture) {
  std::string name = lower_case(narrow_text(stem));
  replace_all(name, "×", "x");
  for (const char* separator : {"_", "-"}) replace_all(name, separator, " ");
  NameHints hints;
  std::string_view rest = name;
  for (std::size_t at = 0; (at = rest.find_first_of("0123456789")) != std::string_view::npos;) {
    const std::string_view before = trim(rest.substr(0, at));
    rest.remove_prefix(at);
    const std::vector<int> factors = take_product(rest);
    const std::string_view after = trim(rest);
    if (factors.size() > 1) {
      const Size pair = {factors[0], factors[1]};
      if (pair != picture) hints.pair = pair;
      if (factors.size() > 2) hints.count = factors[2];
    } else if (before.ends_with("strip") || after.starts_with("frames") ||
               after.starts_with("コマ")) {
      hints.count = factors[0];
    } else if (after.starts_with("px") && factors[0] >= smallest_named_cell && !hints.pair) {
      hints.pair = Size{factors[0], factors[0]};
    } else {
      hints.numbers.push_back(factors[0]);
    }
  }
  return hints;
}

}  // namespace shmup::sprites
