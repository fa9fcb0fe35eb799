// Searching and rewrapping the course's own C++, which clang-format keeps regular.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace shmup::exporting {

struct Mention {
  std::string_view name;
  std::string_view scope;  // the name before its `::`
  std::string_view owner;  // the name before its `.`; "?" when that is no plain name
  bool called = false;
};

// Every name outside comments and strings. The views point into `code`.
std::vector<Mention> mentions_in(std::string_view code);

// Puts a statement that was wrapped for the narrow code pane on one line, where it fits.
std::string unwrapped(std::string_view code);

}  // namespace shmup::exporting
