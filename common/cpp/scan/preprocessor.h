// The lines that start with #.
#pragma once

#include <functional>

#include "common/cpp/scan/sources.h"

namespace shmup::cpp {

struct Preprocessing {
  FindInclude find_include;
  // Computes the expression of an #if, which by then holds only numbers and operators.
  std::function<bool(const Tokens&)> holds;
  bool ignores_includes = false;  // the box has the whole library, and no files
};

// `tokens` are those of the first file of `sources`, without comments.
Tokens preprocess(Sources& sources, const Tokens& tokens, const Preprocessing& how);

}  // namespace shmup::cpp
