// Typed text mixes what belongs in a file with what belongs in a function. This cuts it into items,
// and tells roughly what each is. The parser has the last word.
#pragma once

#include <span>
#include <vector>

#include "common/cpp/scan/token.h"

namespace shmup::cpp {

struct Item {
  enum class Kind : std::uint8_t {
    function,  // with its body
    space,     // a namespace
    type,      // also an alias, a template or a function's declaration
    variable,
    statement,
    expression,
  };
  Kind kind = Kind::expression;
  std::span<const Token> tokens;
  const Token* name = nullptr;  // of a function, a namespace, a struct or a plain variable
};

// The brackets of `tokens` have their partners.
std::vector<Item> cut_into_items(std::span<const Token> tokens);

// The tokens between a namespace's or a function's braces.
std::span<const Token> inside_braces(const Item& item);

}  // namespace shmup::cpp
