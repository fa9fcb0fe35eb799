#include "common/formula/typeset/outline.h"

#include <cmath>

#include "common/cpp/library/builtins.h"

namespace shmup::formula {
namespace {

// Each test may use the one before it twice, so writing them all out could double on every line.
constexpr std::size_t max_inlined_nodes = 64;

bool gives_whole_number(const Node& node) {
  if (node.op != Op::call) return !is_floating(node.type);
  const std::string_view name = node.builtin->name;
  return name == "floor" || name == "ceil" || name == "trunc" || name == "round";
}

}  // namespace

Outline::Outline(const Body& tree, const Run& values) : body(tree), run(values) {
  std::vector<bool> in_definition(body.nodes.size());
  for (const Statement* statement : run.path) {
    if (statement->kind != Statement::Kind::assign) continue;
    for (NodeId id = statement->first_node; id <= statement->value; ++id) in_definition[id] = true;
  }
  for (NodeId id = 0; id < body.nodes.size(); ++id) {
    const Node& here = body.nodes[id];
    NodeId stand_in = id;
    if (here.op == Op::convert && is_harmless_cast(id)) stand_in = shown(here.operands[0]);
    if (here.op == Op::choose && in_definition[id] && slot(here.operands[0]).ok()) {
      stand_in = shown(here.operands[slot(here.operands[0]).whole != 0 ? 1 : 2]);
    }
    if (here.op == Op::variable && is_inlined(here.variable)) {
      stand_in = shown(body.variables[here.variable].only_value.value_or(0));
    }
    std::size_t size = 1;
    for (std::size_t i = 0; i < here.operand_count; ++i) size += sizes_[here.operands[i]];
    sizes_.push_back(stand_in == id ? size : sizes_[stand_in]);
    shown_.push_back(stand_in);
  }
}

bool Outline::is_harmless_cast(NodeId id) const {
  const Node& cast = body.nodes[id];
  const NodeId from = cast.operands[0];
  const Type from_type = body.nodes[from].type;
  if (cast.type == from_type) return true;
  if (cast.type == Type::boolean) {
    // `a & b` on two tests is an int, but is read as a test.
    const Node& inner = node(from);
    return inner.type == Type::boolean || (inner.op >= Op::bit_and && inner.op <= Op::bit_xor &&
                                           node(inner.operands[1]).type == Type::boolean);
  }
  if (is_floating(from_type) && !is_floating(cast.type)) return gives_whole_number(node(from));
  const double before = run.slots[from].as_value(from_type).as_double();
  const double after = run.slots[id].as_value(cast.type).as_double();
  const bool visibly_changed = std::abs(after - before) >= 0.005;
  return !visibly_changed;
}

bool Outline::is_negative(NodeId id) const {
  return slot(id).as_value(node(id).type).as_double() < 0;
}

bool Outline::is_inlined(std::size_t variable) const {
  const Variable& named = body.variables[variable];
  return named.type == Type::boolean && named.only_value &&
         sizes_[*named.only_value] <= max_inlined_nodes;
}

bool Outline::same(NodeId a, NodeId b, int depth) const {
  const Node& first = node(a);
  const Node& second = node(b);
  if (depth > max_shown_depth || first.op != second.op || first.type != second.type ||
      first.variable != second.variable || first.builtin != second.builtin ||
      first.constant.whole != second.constant.whole ||
      first.constant.real != second.constant.real) {
    return false;
  }
  for (std::size_t i = 0; i < first.operand_count; ++i) {
    if (!same(first.operands[i], second.operands[i], depth + 1)) return false;
  }
  return true;
}

RepeatedFactor Outline::repeated_factor(NodeId product) const {
  NodeId rest = operand(product, 0);
  const NodeId base = operand(product, 1);
  if (node(base).op == Op::constant) return {rest, base, 1};
  int exponent = 1;
  while (!same(rest, base, 0)) {
    if (node(rest).op != Op::multiply || !same(operand(rest, 1), base, 0))
      return {rest, base, exponent};
    rest = operand(rest, 0);
    ++exponent;
  }
  return {std::nullopt, base, exponent + 1};
}

}  // namespace shmup::formula
