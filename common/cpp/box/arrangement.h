// Makes a whole file out of what was typed: an expression, some lines, helpers or a pasted
// function.
#pragma once

#include <string>
#include <vector>

#include "common/cpp/scan/sources.h"

namespace shmup::cpp {

// What the box is to be filled with.
struct Asked {
  std::string name;
  std::string result;
  std::string parameters;  // "double x, int n"
  std::vector<std::string> arguments;
  std::string given;  // structs and helpers that the answer may use, or bring its own of
};

constexpr std::string_view answer_name = "__answer";

struct Arranged {
  Tokens tokens;  // what stands in the file, and then a function called `answer_name`
  std::size_t answer_start = 0;
  std::string pasted;  // the typed function that the answer only calls, if any
  bool has_return = false;
};

// An `asked` with no name takes the last function as it is, and adds none.
Arranged arrange(Sources& sources, const Tokens& typed, const Asked& asked);

}  // namespace shmup::cpp
