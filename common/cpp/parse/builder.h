// Adds nodes to a tree under C++'s rules for types and scopes.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/parse/lexer.h"

namespace shmup::cpp {

// Whether a call to this name means a library function.
bool is_function_name(std::string_view name);

class Builder {
 public:
  Body body;

  Node& node(NodeId id) { return body.nodes[id]; }

  NodeId constant(Value value, Place place, std::string_view name = {});
  NodeId variable(std::size_t index, Place place);
  NodeId named(const Token& name);  // a variable or a constant
  NodeId converted(NodeId operand, Type type);
  NodeId cast(NodeId operand, Type type, Place place);
  NodeId unary(const Token& sign, NodeId operand);
  NodeId binary(Op op, const Token& sign, NodeId left, NodeId right);
  NodeId choose(NodeId condition, NodeId if_true, NodeId if_false);
  NodeId call(const Token& name, std::vector<NodeId> arguments, Place place);

  std::size_t declare(Variable variable, Place place);
  std::optional<std::size_t> find_variable(const Token& name) const;
  bool knows(const Token& name) const;
  [[noreturn]] void refuse_unknown(const Token& name, bool called) const;
  void open_scope() { scopes_.emplace_back(); }
  void close_scope() { scopes_.pop_back(); }

 private:
  NodeId add(Op op, Type type, const std::vector<NodeId>& operands, Place place);

  std::vector<std::vector<std::size_t>> scopes_{1};  // the variables of each, outermost first
};

}  // namespace shmup::cpp
