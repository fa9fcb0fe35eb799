// The syntax tree. It is a flat list with operands before their users, so that running a function
// is a loop, however long its chains are.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/cpp/run/value.h"

namespace shmup::cpp {

struct Builtin;

using NodeId = std::size_t;

// Bytes of the original text.
struct Place {
  std::size_t begin = 0;
  std::size_t end = 0;
};

enum class Op : std::uint8_t {
  constant,
  variable,
  convert,  // written as a cast, or implied by C++'s rules
  call,
  choose,  // ?:
  negate,
  complement,
  logical_not,
  logical_and,
  logical_or,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  shift_left,
  shift_right,
  bit_and,
  bit_or,
  bit_xor,
  less,
  less_equal,
  greater,
  greater_equal,
  equal,
  not_equal,
};

constexpr bool is_comparison(Op op) {
  return op >= Op::less;
}

constexpr bool is_sum(Op op) {
  return op == Op::add || op == Op::subtract;
}

constexpr bool is_connective(Op op) {
  return op == Op::logical_and || op == Op::logical_or;
}

// Operands already have the types that the operation needs.
struct Node {
  Op op = Op::constant;
  Type type = Type::int32;
  bool bracketed = false;
  std::size_t operand_count = 0;
  std::array<NodeId, 3> operands{};
  std::size_t variable = 0;
  const Builtin* builtin = nullptr;
  Value constant;
  std::string_view constant_name;  // "pi"; empty for a literal
  Place place;
};

struct Variable {
  std::string name;
  Type type = Type::float64;
  bool is_const = false;
  std::optional<NodeId> only_value;  // set when nothing but its declaration assigns it
};

struct Statement {
  enum class Kind : std::uint8_t {
    bind,    // a pasted function's parameter takes an argument
    assign,  // also a declaration with a value
    branch,  // goes to `target` when the value is false
    jump,
    give_back,
  };
  Kind kind = Kind::assign;
  NodeId first_node = 0;  // its expression is the nodes from here to `value`
  NodeId value = 0;
  std::size_t variable = 0;
  std::size_t target = 0;  // always a later statement
  int line = 0;
};

struct Body {
  std::vector<Node> nodes;
  std::vector<Variable> variables;  // the signature's arguments come first
  std::vector<Statement> statements;
  Place ending;  // blamed when no return is reached
};

}  // namespace shmup::cpp
