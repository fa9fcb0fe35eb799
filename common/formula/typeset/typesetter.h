// Turns an expression into boxes, for one row of the formula panel.
#pragma once

#include <cstdint>

#include "common/formula/typeset/digits.h"
#include "common/formula/typeset/outline.h"
#include "common/formula/typeset/working.h"

namespace shmup::formula {

// How tightly a piece of maths holds together, loosest first.
enum class Binding : std::uint8_t {
  any,
  logic,
  bits,
  comparison,
  modulo,
  sum,
  product,
  fraction,
  power,
  atom
};

// What surrounds a piece, which decides whether it needs brackets.
struct Setting {
  Binding needs = Binding::any;
  bool after_sign = false;  // a minus sign here would follow another sign, as in 3 × −2
};

class Typesetter {
 public:
  enum class Row : std::uint8_t {
    symbols,
    numbers,
    one_step,  // the outermost operation, on the values of its operands
  };

  Typesetter(const Outline& outline, const SymbolOf& symbol_of, Precision precision, Row row)
      : outline_(outline), symbol_of_(symbol_of), precision_(precision), row_(row) {}

  Box expression(NodeId id, Setting setting = {}) const { return set(id, setting, 0); }
  Box value(NodeId id, Setting setting = {}) const;
  Box symbol(std::string_view name) const;

  // What goes between, and around, the operands of a binary operation.
  static Box sign(Op op);
  Setting left_setting(NodeId id, bool after_sign) const;
  Setting right_setting(NodeId id) const;

 private:
  Binding binding(NodeId id) const;
  Box set(NodeId id, Setting setting, int depth) const;
  Box unbracketed(NodeId id, bool after_sign, int depth) const;
  Box leaf(NodeId id, Setting setting) const;
  Box product(NodeId id, bool after_sign, int depth) const;
  Box conversion(NodeId id, int depth) const;
  Box call(NodeId id, bool after_sign, int depth) const;

  const Outline& outline_;
  const SymbolOf& symbol_of_;
  Precision precision_;
  Row row_;
};

}  // namespace shmup::formula
