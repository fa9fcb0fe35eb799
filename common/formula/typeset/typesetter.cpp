#include "common/formula/typeset/typesetter.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "common/cpp/library/builtins.h"
#include "common/formula/typeset/box.h"

namespace shmup::formula {
namespace {

Box in_brackets(Box box) {
  return box_around(Box::Kind::brackets, std::move(box));
}

Box call_box(std::string_view name, Box arguments) {
  return row_box({text_box(name), in_brackets(std::move(arguments))});
}

// C++ drops the fraction, which is a floor only from zero upwards.
Box without_fraction(Box box, bool negative) {
  return negative ? call_box("trunc", std::move(box))
                  : box_around(Box::Kind::floor, std::move(box));
}

Box number_box(const std::string& text, std::string_view name, Setting setting) {
  const bool negative =
      text.starts_with("−") && (setting.after_sign || setting.needs >= Binding::power);
  return negative ? in_brackets(text_box(text, name)) : text_box(text, name);
}

// As it was typed, however few decimals the panel shows.
std::string literal_text(const Value& value) {
  const bool fractional_float = value.type == Type::float32 && value.real != std::floor(value.real);
  if (fractional_float) return fmt::format("{}", static_cast<float>(value.real));
  return shown_number(value, every_decimal);
}

bool is_modulo(const Node& node) {
  return node.op == Op::remainder || (node.op == Op::call && node.builtin->name == "fmod");
}

}  // namespace

Box Typesetter::sign(Op op) {
  switch (op) {
    case Op::logical_and:
      return row_box({text_box(" "), word_box("formula.and"), text_box(" ")});
    case Op::logical_or:
      return row_box({text_box(" "), word_box("formula.or"), text_box(" ")});
    case Op::logical_not:
      return row_box({word_box("formula.not"), text_box(" ")});
    case Op::add:
      return text_box(" + ");
    case Op::subtract:
      return text_box(" − ");
    case Op::multiply:
      return text_box(" × ");
    case Op::remainder:
      return text_box(" mod ");
    case Op::shift_left:
      return text_box(" << ");
    case Op::shift_right:
      return text_box(" >> ");
    case Op::bit_and:
      return text_box(" & ");
    case Op::bit_or:
      return text_box(" | ");
    case Op::bit_xor:
      return text_box(" xor ");
    case Op::less:
      return text_box(" < ");
    case Op::less_equal:
      return text_box(" ≤ ");
    case Op::greater:
      return text_box(" > ");
    case Op::greater_equal:
      return text_box(" ≥ ");
    case Op::equal:
      return text_box(" = ");
    default:
      return text_box(" ≠ ");
  }
}

Binding Typesetter::binding(NodeId id) const {
  const Node& node = outline_.node(id);
  if (is_modulo(node)) return Binding::modulo;
  if (is_comparison(node.op)) return Binding::comparison;
  switch (node.op) {
    case Op::constant:
    case Op::variable:
      return Binding::atom;
    case Op::choose:
      return Binding::any;
    case Op::logical_and:
    case Op::logical_or:
      return Binding::logic;
    case Op::logical_not:
      return Binding::comparison;
    case Op::convert:
      return node.type == Type::boolean ? Binding::comparison : Binding::atom;
    case Op::call:
      return node.builtin->name == "pow" ? Binding::power : Binding::atom;
    case Op::add:
    case Op::subtract:
      return Binding::sum;
    case Op::negate:
    case Op::complement:
      return Binding::product;
    case Op::multiply:
      return outline_.repeated_factor(id).rest ? Binding::product : Binding::power;
    case Op::divide:
      return is_floating(node.type) ? Binding::fraction : Binding::atom;
    default:
      return Binding::bits;
  }
}

// Few readers know how "and" ranks against "or", or "mod" against ×, so those mixes get brackets.
Setting Typesetter::left_setting(NodeId id, bool after_sign) const {
  const bool same_op = outline_.node(outline_.operand(id, 0)).op == outline_.node(id).op;
  switch (binding(id)) {
    case Binding::logic:
      return {same_op ? Binding::logic : Binding::bits};
    case Binding::bits:
      return {same_op ? Binding::bits : Binding::product};
    case Binding::comparison:
      return {Binding::modulo};
    case Binding::modulo:
      return {Binding::power, after_sign};
    case Binding::sum:
      return {Binding::sum, after_sign};
    default:
      return {Binding::product, after_sign};
  }
}

Setting Typesetter::right_setting(NodeId id) const {
  const Op op = outline_.node(id).op;
  const bool same_op = outline_.node(outline_.operand(id, 1)).op == op;
  switch (binding(id)) {
    case Binding::logic:
      return {same_op ? Binding::logic : Binding::bits};
    case Binding::comparison:
      return {Binding::modulo};
    case Binding::modulo:
      return {Binding::power, true};
    default:
      return {op == Op::add ? Binding::sum : Binding::product, true};
  }
}

Box Typesetter::symbol(std::string_view name) const {
  return text_box(name == "pi" ? "π" : symbol_of_(name), name);
}

Box Typesetter::value(NodeId id, Setting setting) const {
  const Node& node = outline_.node(id);
  const Slot& slot = outline_.slot(id);
  const std::string_view name =
      node.op == Op::variable ? outline_.body.variables[node.variable].name : node.constant_name;
  if (!slot.ok()) return text_box("?", name);
  const bool literal = node.op == Op::constant && name.empty();
  const Value known = slot.as_value(node.type);
  const int decimals = precision_.of_node(node, known.real);
  return number_box(literal ? literal_text(known) : shown_number(known, decimals), name, setting);
}

Box Typesetter::leaf(NodeId id, Setting setting) const {
  const Node& node = outline_.node(id);
  if (node.op == Op::variable && row_ == Row::symbols) {
    return symbol(outline_.body.variables[node.variable].name);
  }
  const bool by_name =
      row_ == Row::symbols ? !node.constant_name.empty() : node.constant_name == "pi";
  return by_name ? symbol(node.constant_name) : value(id, setting);
}

Box Typesetter::set(NodeId id, Setting setting, int depth) const {
  const Node& node = outline_.node(id);
  if (node.operand_count == 0) return leaf(id, setting);
  if (row_ == Row::one_step && depth > 0) return value(id, setting);
  if (depth > max_shown_depth) return text_box("…");
  if (binding(id) < setting.needs || (node.op == Op::negate && setting.after_sign)) {
    return in_brackets(unbracketed(id, false, depth + 1));
  }
  return unbracketed(id, setting.after_sign, depth + 1);
}

Box Typesetter::unbracketed(NodeId id, bool after_sign, int depth) const {
  const Node& node = outline_.node(id);
  const auto part = [&](std::size_t index, Setting setting = {}) {
    return set(node.operands[index], setting, depth);
  };
  switch (node.op) {
    case Op::convert:
      return conversion(id, depth);
    case Op::call:
      return call(id, after_sign, depth);
    case Op::multiply:
      return product(id, after_sign, depth);
    case Op::negate:
      return row_box({text_box("−"), part(0, {Binding::product, true})});
    case Op::complement:
      return row_box({text_box("~"), part(0, {Binding::atom})});
    case Op::logical_not:
      return row_box({sign(node.op), part(0, {Binding::atom})});
    case Op::choose:
      return row_box({part(0, {Binding::logic}), text_box(" ? "), part(1, {Binding::logic}),
                      text_box(" : "), part(2)});
    case Op::divide: {
      Box fraction = box_around(Box::Kind::fraction, part(0), part(1));
      if (is_floating(node.type)) return fraction;
      return without_fraction(std::move(fraction), outline_.is_negative(node.operands[0]) ||
                                                       outline_.is_negative(node.operands[1]));
    }
    default:
      return row_box(
          {part(0, left_setting(id, after_sign)), sign(node.op), part(1, right_setting(id))});
  }
}

Box Typesetter::product(NodeId id, bool after_sign, int depth) const {
  const auto [rest, base, exponent] = outline_.repeated_factor(id);
  Box last = exponent == 1 ? set(base, {Binding::product, true}, depth)
                           : box_around(Box::Kind::power, set(base, {Binding::atom}, depth),
                                        text_box(std::to_string(exponent)));
  if (!rest) return last;
  return row_box(
      {set(*rest, {Binding::product, after_sign}, depth), sign(Op::multiply), std::move(last)});
}

Box Typesetter::conversion(NodeId id, int depth) const {
  const Node& node = outline_.node(id);
  const NodeId from = node.operands[0];
  if (node.type == Type::boolean) {
    return row_box({set(from, {Binding::modulo}, depth), sign(Op::not_equal), text_box("0")});
  }
  if (!drops_fraction(outline_.body, node))
    return call_box(type_name(node.type), set(from, {}, depth));
  return without_fraction(set(from, {}, depth), outline_.is_negative(from));
}

Box Typesetter::call(NodeId id, bool after_sign, int depth) const {
  const Node& node = outline_.node(id);
  const std::string_view name = node.builtin->name;
  const auto part = [&](std::size_t index, Setting setting = {}) {
    return set(node.operands[index], setting, depth);
  };
  if (name == "sqrt") return box_around(Box::Kind::root, part(0));
  if (name == "floor") return box_around(Box::Kind::floor, part(0));
  if (name.ends_with("abs")) return box_around(Box::Kind::bars, part(0));
  if (name == "pow") return box_around(Box::Kind::power, part(0, {Binding::atom}), part(1));
  if (is_modulo(node)) {
    return row_box(
        {part(0, left_setting(id, after_sign)), sign(Op::remainder), part(1, right_setting(id))});
  }
  std::vector<Box> arguments;
  for (std::size_t i = 0; i < node.operand_count; ++i) {
    if (i > 0) arguments.push_back(text_box(", "));
    arguments.push_back(part(i));
  }
  return call_box(name, row_box(std::move(arguments)));
}

}  // namespace shmup::formula
