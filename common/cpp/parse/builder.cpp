#include "common/cpp/parse/builder.h"

#include <algorithm>
#include <utility>

#include "common/cpp/library/builtins.h"
#include "common/cpp/parse/refusal.h"
#include "common/text/near_miss.h"

namespace shmup::cpp {
namespace {

const Builtin* first_builtin(std::string_view name) {
  for (const Builtin& builtin : builtins()) {
    if (builtin.name == name) return &builtin;
  }
  return nullptr;
}

// C's names for the float versions: sqrtf, sinf and so on.
bool is_float_version(std::string_view name) {
  if (!name.ends_with('f') || first_builtin(name) != nullptr) return false;
  const Builtin* base = first_builtin(name.substr(0, name.size() - 1));
  return base != nullptr && base->on_floats != nullptr;
}

const Builtin& overload_for(const Token& name, std::size_t count, Place place) {
  const std::string_view base(name.text.data(),
                              name.text.size() - (is_float_version(name.text) ? 1 : 0));
  for (const Builtin& builtin : builtins()) {
    if (builtin.name == base && builtin.arity == count) return builtin;
  }
  refuse(place, "problem.argument_count",
         {name.text, std::to_string(first_builtin(base)->arity), std::to_string(count)});
}

const NamedConstant* find_constant(std::string_view spelling) {
  for (const NamedConstant& constant : named_constants()) {
    if (constant.spelling == spelling) return &constant;
  }
  return nullptr;
}

}  // namespace

bool is_function_name(std::string_view name) {
  return first_builtin(name) != nullptr || is_float_version(name);
}

NodeId Builder::add(Op op, Type type, const std::vector<NodeId>& operands, Place place) {
  Node added{.op = op, .type = type, .operand_count = operands.size(), .place = place};
  if (!operands.empty()) added.operands.fill(operands.front());
  std::copy(operands.begin(), operands.end(), added.operands.begin());
  body.nodes.push_back(added);
  return body.nodes.size() - 1;
}

NodeId Builder::constant(Value value, Place place, std::string_view name) {
  const NodeId id = add(Op::constant, value.type, {}, place);
  node(id).constant = value;
  node(id).constant_name = name;
  return id;
}

NodeId Builder::variable(std::size_t index, Place place) {
  const NodeId id = add(Op::variable, body.variables[index].type, {}, place);
  node(id).variable = index;
  return id;
}

NodeId Builder::named(const Token& name) {
  if (const auto index = find_variable(name)) return variable(*index, name.place);
  if (const NamedConstant* known = find_constant(name.text)) {
    return constant(known->value, name.place, known->name);
  }
  if (is_function_name(name.text)) refuse(name.place, "problem.call_needs_brackets", {name.text});
  refuse_unknown(name, false);
}

NodeId Builder::converted(NodeId operand, Type type) {
  return node(operand).type == type ? operand : cast(operand, type, node(operand).place);
}

NodeId Builder::cast(NodeId operand, Type type, Place place) {
  return add(Op::convert, type, {operand}, place);
}

NodeId Builder::unary(const Token& sign, NodeId operand) {
  const Place place{sign.place.begin, node(operand).place.end};
  if (sign.text == "!") {
    return add(Op::logical_not, Type::boolean, {converted(operand, Type::boolean)}, place);
  }
  const Type type = promoted(node(operand).type);
  if (sign.text == "+") return cast(operand, type, place);
  if (sign.text == "~" && is_floating(type))
    refuse(sign.place, "problem.needs_integers", {sign.text});
  return add(sign.text == "-" ? Op::negate : Op::complement, type, {converted(operand, type)},
             place);
}

NodeId Builder::binary(Op op, const Token& sign, NodeId left, NodeId right) {
  const Place place{node(left).place.begin, node(right).place.end};
  Type type = is_connective(op) ? Type::boolean : common_type(node(left).type, node(right).type);
  if (is_floating(type) && op >= Op::remainder && op <= Op::bit_xor) {
    if (op == Op::remainder) refuse(sign.place, "problem.remainder_of_decimals");
    refuse(sign.place, op == Op::bit_xor ? "problem.power" : "problem.needs_integers", {sign.text});
  }
  if (op == Op::shift_left || op == Op::shift_right) {
    type = promoted(node(left).type);
    return add(op, type, {converted(left, type), right}, place);
  }
  return add(op, is_comparison(op) ? Type::boolean : type,
             {converted(left, type), converted(right, type)}, place);
}

NodeId Builder::choose(NodeId condition, NodeId if_true, NodeId if_false) {
  const Place place{node(condition).place.begin, node(if_false).place.end};
  const Type type = std::max(node(if_true).type, node(if_false).type);
  return add(
      Op::choose, type,
      {converted(condition, Type::boolean), converted(if_true, type), converted(if_false, type)},
      place);
}

NodeId Builder::call(const Token& name, std::vector<NodeId> arguments, Place place) {
  const Builtin& builtin = overload_for(name, arguments.size(), place);
  Type type = Type::boolean;
  bool all_floats = true;
  for (const NodeId argument : arguments) {
    type = std::max(type, node(argument).type);
    all_floats = all_floats && node(argument).type == Type::float32;
  }
  if (builtin.on_floats != nullptr) {
    type = all_floats || is_float_version(name.text) ? Type::float32 : Type::float64;
  } else if (builtin.kind == Builtin::Kind::abs) {
    type = builtin.name == "abs" ? promoted(type) : Type::int64;
  }
  for (NodeId& argument : arguments) argument = converted(argument, type);
  if (builtin.kind == Builtin::Kind::test) type = Type::boolean;
  if (builtin.kind == Builtin::Kind::lround) type = Type::int64;
  const NodeId id = add(Op::call, type, arguments, place);
  node(id).builtin = &builtin;
  return id;
}

std::size_t Builder::declare(Variable variable, Place place) {
  for (const std::size_t other : scopes_.back()) {
    if (body.variables[other].name == variable.name) {
      refuse(place, "problem.declared_twice", {variable.name});
    }
  }
  scopes_.back().push_back(body.variables.size());
  body.variables.push_back(std::move(variable));
  return body.variables.size() - 1;
}

std::optional<std::size_t> Builder::find_variable(const Token& name) const {
  if (name.qualified) return std::nullopt;
  std::optional<std::size_t> innermost;
  for (const auto& scope : scopes_) {
    for (const std::size_t index : scope) {
      if (body.variables[index].name == name.text) innermost = index;
    }
  }
  return innermost;
}

bool Builder::knows(const Token& name) const {
  return find_variable(name) || find_constant(name.text) != nullptr;
}

void Builder::refuse_unknown(const Token& name, bool called) const {
  std::vector<std::string> known;
  if (called) {
    for (const Builtin& builtin : builtins()) known.emplace_back(builtin.name);
  } else {
    for (const auto& scope : scopes_) {
      for (const std::size_t index : scope) known.push_back(body.variables[index].name);
    }
    // A slip may be meant for one of these, but `width` is not short for world_width.
    for (const NamedConstant& constant : named_constants()) {
      if (constant.spelling.size() <= name.text.size() + 1) known.emplace_back(constant.spelling);
    }
    known.insert(known.end(), {"return", "const", "double", "float"});
  }
  if (const std::optional<std::string> meant = near_miss(name.text, known))
    refuse(name.place, "problem.misspelt_name", {name.text, *meant});
  refuse(name.place, called ? "problem.unknown_function" : "problem.unknown_name", {name.text});
}

}  // namespace shmup::cpp
