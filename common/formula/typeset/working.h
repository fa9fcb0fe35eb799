// A function laid out as maths, in three rows: symbols, current numbers and result.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/formula/language.h"

namespace shmup::formula {

// A piece of typeset maths. It has no sizes: the formula panel measures and draws it.
struct Box {
  enum class Kind {
    text,      // `text`; operators carry their own spaces, as in " + "
    word,      // `text` is the key of a word to translate, such as "formula.and"
    row,       // the children side by side
    fraction,  // children: numerator, denominator
    power,     // children: base, exponent
    root,      // one child under a square root sign
    brackets,  // one child in ( )
    floor,     // one child in ⌊ ⌋
    bars,      // one child in | |
    verdict,   // a small tick or cross: `text` is "true" or "false"
  };
  Kind kind = Kind::row;
  std::string text;
  std::string name;  // the C++ name that a text box stands for, if any; it sets the colour
  std::vector<Box> children;
};

// The three rows line up column by column.
struct Column {
  Box symbols;
  Box numbers;
  Box result;
};

// A const line: name = symbols = value.
struct Definition {
  Box name;
  Box symbols;
  Box value;
};

struct Working {
  std::vector<Column> columns;
  std::vector<Definition> definitions;
  Box answer;  // the final value, with as many digits as the rows use
  Outcome outcome;
};

// The symbol to show for a C++ name: "θ" for theta, "r₀" for r0, or the name itself.
using SymbolOf = std::function<std::string(std::string_view name)>;

Working show_working(const Function& function, std::span<const double> arguments,
                     const SymbolOf& symbol_of);

// One line of plain text, for the command line. `word_of` translates word boxes.
std::string to_text(const Box& box, const SymbolOf& word_of);

}  // namespace shmup::formula
