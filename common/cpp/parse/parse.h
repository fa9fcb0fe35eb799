// From text to a tree.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "common/cpp/limits.h"
#include "common/cpp/tree/unit.h"

namespace shmup::cpp {

// What to write around some tokens, so that a compiler reads them as the box did.
struct Mend {
  const Token* first = nullptr;
  const Token* last = nullptr;
  std::string before;
  std::string after;
  bool replaces = false;
};

struct Dialect {
  int max_nesting = max_source_nesting;
  bool abs_keeps_fractions = false;  // plain abs is std::abs, as library/prelude.h arranges
  // Set in the box, which forgives some slips and refuses some that compile.
  std::vector<Mend>* mends = nullptr;
};

// Both throw a Refusal. `scanned` are the tokens of the unit's first file.
Tokens preprocessed(Unit& unit, const Tokens& scanned, const FindInclude& find_include,
                    bool in_box = false);
void parse(Unit& unit, const Tokens& preprocessed, const Dialect& dialect);

// By a name such as "main" or "game::update".
const Symbol* find_symbol(const Unit& unit, std::string_view path);
std::vector<Procedure*> find_procedures(const Unit& unit, std::string_view path);

}  // namespace shmup::cpp
