// What stops a program, while it is read or while it runs.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/text/message.h"

namespace shmup::cpp {

// The path of a problem in code of ours, such as glue. It has no caret.
constexpr const char* own_path = "(given)";

// A mistake, and the bytes of the original text that the caret points at.
struct Problem {
  Message message;
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string path;  // of an included file; empty for the text itself
  int line = 0;      // in that file, from 0

  // "compile", "unsupported", "limit", or the name of a fault, such as "index".
  std::string_view kind() const;
};

// Both count from 1, and the column counts characters.
struct Position {
  int line = 1;
  int column = 1;
};

Position position_in(std::string_view text, std::size_t offset);

}  // namespace shmup::cpp
