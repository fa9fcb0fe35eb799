// The text of a program: its files, and the standard headers that they include.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "common/cpp/problem.h"
#include "common/cpp/scan/token.h"

namespace shmup::cpp {

// Gives the text for an #include "path", or nothing.
using FindInclude = std::function<std::optional<std::string_view>(std::string_view path)>;

// Right C++ that is nearly always a slip.
struct Doubt {
  Place place;
  const char* key = nullptr;
};

struct Sources {
  struct File {
    std::string path;
    std::string text;
  };
  std::deque<File> files;         // a token's `file` counts in here
  std::deque<std::string> texts;  // spellings that stand in no file
  std::vector<std::string> headers;
  // Problems that may be the machine's own, since the program does something that it only comes
  // close to. They are not called mistakes.
  std::set<std::string_view> unsure_of;
  std::set<std::string, std::less<>> unsure_pointers;  // the same for an index fault that names one
  std::vector<Doubt> doubts;
  bool is_typed_in_box = false;  // whose rules are its own, so no compiler has a say

  std::string_view text_at(Place place) const {
    if (place.file >= files.size()) return {};
    return std::string_view(files[place.file].text).substr(place.begin, place.end - place.begin);
  }

  // Adds a file of our own, and gives its tokens without an end.
  Tokens add_own(std::string code);

  // The text at a place, cut short for a message.
  std::string quoted(Place place) const;
  Problem problem_at(Place place, Message message) const;
};

}  // namespace shmup::cpp
