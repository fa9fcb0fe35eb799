#include "common/cpp/library/prelude.h"

#include <set>

#include "common/cpp/library/builtins.h"
#include "common/cpp/scan/lexer.h"

namespace shmup::cpp {

std::string prelude_for(std::string_view source) {
  const Tokens tokens = scan_code(source);
  std::set<std::string_view> from_std;
  bool may_use_plain_abs = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool after_std = at >= 2 && spells(&tokens[at - 2], {"std", "::"});
    if (after_std) from_std.insert(tokens[at].text);
    if ((tokens[at].is("abs") && !after_std) || included_header(&tokens[at]).starts_with('"'))
      may_use_plain_abs = true;
  }
  std::string lines;
  // It is a template so that the library's abs, and one of the file's own, come first if they fit.
  if (may_use_plain_abs) {
    lines +=
        "#include <concepts>\n"
        "constexpr auto abs(std::floating_point auto x) { return x <= 0 ? 0 - x : x; }\n";
  }
  // The standard has std::sqrtf and its kin, but GCC has them only from version 14.
  std::set<std::string> float_names;
  for (const Builtin& builtin : builtins()) {
    const std::string name = std::string(builtin.name) + "f";
    const bool in_c = builtin.on_floats != nullptr && builtin.kind != Builtin::Kind::test &&
                      builtin.name != "lerp";
    if (in_c && from_std.contains(name)) float_names.insert(name);
  }
  if (!float_names.empty()) lines += "#include <cmath>\n";
  for (const std::string& name : float_names) lines += "namespace std { using ::" + name + "; }\n";
  return lines;
}

}  // namespace shmup::cpp
