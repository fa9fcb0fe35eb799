// Cuts typed text into tokens, reading full-width and typeset characters as what they mean.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/parse/tree.h"

namespace shmup::cpp {

struct Token {
  enum class Kind : std::uint8_t { name, number, symbol, end };
  Kind kind = Kind::end;
  std::string text;        // as C++ spells it: "<=" for ≤, "&&" for and, "sin" for std::sin
  bool qualified = false;  // it had a namespace, so it is not one of the learner's names
  Value value;             // of a number
  Place place;
  int line = 0;
};

// The last token is an `end`. Refuses strange characters, bad numbers and unpaired brackets.
std::vector<Token> tokenise(std::string_view text);

}  // namespace shmup::cpp
