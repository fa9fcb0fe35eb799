// A function as a formula: a flat list of arithmetic, with operands before their users. Loops,
// helpers and arrays are left to the machine, and what comes out of them is a named value here.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/cpp/run/arithmetic.h"

namespace shmup::cpp {

struct Builtin;

using NodeId = std::size_t;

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
};

struct Variable {
  std::string name;
  Type type = Type::float64;
  std::vector<int> notes;  // where the machine notes its value, if no statement here sets it
  std::optional<NodeId> only_value;  // set when nothing but its declaration assigns it
};

struct Statement {
  enum class Kind : std::uint8_t {
    bind,    // a pasted function's parameter takes an argument
    assign,  // also a declaration with a value
    branch,  // goes to `target` when the value is false
    jump,    // also stands for what is left out
    give_back,
  };
  Kind kind = Kind::assign;
  NodeId first_node = 0;  // its expression is the nodes from here to `value`
  NodeId value = 0;
  std::size_t variable = 0;
  std::size_t target = 0;  // always a later statement
  int line = 0;
  int only_if_noted = -1;  // a return inside a loop
};

struct Body {
  std::vector<Node> nodes;
  std::vector<Variable> variables;  // the signature's arguments come first
  std::vector<Statement> statements;
  bool is_whole = true;  // nothing of the function is left out
};

}  // namespace shmup::cpp
