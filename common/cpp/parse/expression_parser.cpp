#include "common/cpp/parse/expression_parser.h"

#include <limits>
#include <optional>

#include "common/cpp/parse/refusal.h"
#include "common/cpp/run/arithmetic.h"

#include "common/cpp/parse/binary_signs.h"

namespace shmup::cpp {
namespace {

const BinarySign* find_binary_sign(const Token& token) {
  for (const BinarySign& sign : binary_signs) {
    if (sign.text == token.text) return &sign;
  }
  return nullptr;
}

template <typename Number>
std::optional<Value> limit_of(Type type, std::string_view member) {
  using Limits = std::numeric_limits<Number>;
  const auto value = [type](Number number) {
    if constexpr (Limits::is_integer) {
      return Value{.type = type, .whole = number};
    } else {
      return Value{.type = type, .real = number};
    }
  };
  if (member == "infinity") return value(Limits::infinity());
  if (member == "epsilon") return value(Limits::epsilon());
  if (member == "lowest") return value(Limits::lowest());
  if (member == "min") return value(Limits::min());
  if (member == "max") return value(Limits::max());
  return std::nullopt;
}

}  // namespace

NodeId ExpressionParser::expression() {
  const NodeId condition = binary(1);
  if (!reader_.accept("?")) return condition;
  const NodeId if_true = nested_expression();
  reader_.expect(":");
  return builder_.choose(condition, if_true, nested_expression());
}

NodeId ExpressionParser::nested_expression() {
  const TokenReader::Nested nested(reader_);
  return expression();
}

NodeId ExpressionParser::binary(int lowest_precedence) {
  NodeId left = unary();
  while (const BinarySign* sign = find_binary_sign(reader_.peek())) {
    if (sign->precedence < lowest_precedence) break;
    const Token& token = reader_.take();
    if (sign->op == Op::bit_xor) refuse_xor_as_power(token, left);
    const NodeId right = binary(sign->precedence + 1);
    refuse_chained_comparison(sign->op, token, left, right);
    left = builder_.binary(sign->op, token, left, right);
  }
  return left;
}

// Signs and casts are gathered in a loop, since there may be thousands in a row.
NodeId ExpressionParser::unary() {
  struct Prefix {
    const Token* token;
    std::optional<Type> cast;
  };
  std::vector<Prefix> prefixes;
  while (true) {
    const std::size_t type_length = reader_.at("(") ? reader_.type_length(1) : 0;
    if (type_length > 0 && reader_.at(")", type_length + 1)) {
      prefixes.push_back({&reader_.take(), reader_.read_named_type()});
      reader_.take();
    } else if (reader_.at("-") || reader_.at("+") || reader_.at("!") || reader_.at("~")) {
      prefixes.push_back({&reader_.take(), std::nullopt});
    } else {
      break;
    }
  }
  NodeId operand = primary();
  refuse_missing_operator();
  for (; !prefixes.empty(); prefixes.pop_back()) {
    const auto [token, cast] = prefixes.back();
    const Place place{token->place.begin, reader_.previous().place.end};
    operand = cast ? builder_.cast(operand, *cast, place) : builder_.unary(*token, operand);
  }
  return operand;
}

NodeId ExpressionParser::primary() {
  const Token& token = reader_.peek();
  if (token.kind == Token::Kind::number)
    return builder_.constant(token.value, reader_.take().place);
  if (reader_.at("(")) return bracketed();
  if (reader_.at("static_cast") ||
      (reader_.type_length() == 1 && (reader_.at("(", 1) || reader_.at("{", 1)))) {
    return cast_call();
  }
  if (reader_.at("numeric_limits")) return numeric_limit();
  if (token.kind == Token::Kind::name && (!is_keyword(token) || builder_.knows(token))) {
    const bool called =
        reader_.at("(", 1) && (is_function_name(token.text) || !builder_.knows(token));
    return called ? call() : builder_.named(reader_.take());
  }
  if (reader_.at("++") || reader_.at("--")) refuse(token.place, "problem.increment", {token.text});
  const Token& before = reader_.previous();
  if (&before == &token || before.text == ";" || before.text == "{" || before.text == "}") {
    refuse(token.place, "problem.unexpected", {token.text});
  }
  refuse(before.place, "problem.missing_value", {before.text});
}

NodeId ExpressionParser::bracketed() {
  const std::size_t begin = reader_.take().place.begin;
  const NodeId inside = nested_expression();
  const std::size_t end = reader_.expect(")").place.end;
  builder_.node(inside).bracketed = true;
  builder_.node(inside).place = {begin, end};
  return inside;
}

// static_cast<int>(x), int(x) or int{x}.
NodeId ExpressionParser::cast_call() {
  const std::size_t begin = reader_.peek().place.begin;
  const bool spelt_out = reader_.accept("static_cast");
  if (spelt_out) reader_.expect("<");
  const Type type = reader_.read_named_type();
  if (spelt_out) reader_.expect(">");
  const bool braces = !spelt_out && reader_.accept("{");
  if (!braces) reader_.expect("(");
  const NodeId operand = nested_expression();
  return builder_.cast(operand, type, {begin, reader_.expect(braces ? "}" : ")").place.end});
}

// numeric_limits<double>::infinity() and its kin.
NodeId ExpressionParser::numeric_limit() {
  const std::size_t begin = reader_.take().place.begin;
  reader_.expect("<");
  const Type type = reader_.read_named_type();
  reader_.expect(">");
  if (!reader_.peek().qualified) reader_.refuse_next("::");
  const Token& member = reader_.take();
  std::optional<Value> value;
  if (type == Type::float64) value = limit_of<double>(type, member.text);
  if (type == Type::float32) value = limit_of<float>(type, member.text);
  if (type == Type::int32) value = limit_of<int>(type, member.text);
  if (type == Type::int64) value = limit_of<long long>(type, member.text);
  if (!value) refuse({begin, member.place.end}, "problem.unsupported", {member.text});
  reader_.expect("(");
  return builder_.constant(*value, {begin, reader_.expect(")").place.end});
}

NodeId ExpressionParser::call() {
  const Token& name = reader_.take();
  if (!is_function_name(name.text)) builder_.refuse_unknown(name, true);
  reader_.take();
  const bool listed = (name.text == "min" || name.text == "max") && reader_.accept("{");
  const std::vector<NodeId> arguments = list_until(listed ? "}" : ")");
  if (listed) reader_.expect(")");
  const Place place{name.place.begin, reader_.previous().place.end};
  if (!listed || arguments.empty()) return builder_.call(name, arguments, place);
  NodeId best = arguments.front();
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    best = builder_.call(name, {best, arguments[i]}, place);
  }
  return best;
}

std::vector<NodeId> ExpressionParser::list_until(std::string_view closer) {
  std::vector<NodeId> items;
  if (reader_.accept(closer)) return items;
  do {
    items.push_back(nested_expression());
  } while (reader_.accept(","));
  reader_.expect(closer);
  return items;
}

// Two values side by side, as in 2x. Across a line break, a missing semicolon is likelier.
void ExpressionParser::refuse_missing_operator() {
  const Token& before = reader_.previous();
  const Token& next = reader_.peek();
  const bool name = next.kind == Token::Kind::name && !is_keyword(next);
  if (next.line != before.line || !(name || next.kind == Token::Kind::number || reader_.at("(")))
    return;
  if (next.text == "mod") refuse(next.place, "problem.misspelt_operator", {next.text, "%"});
  refuse({before.place.begin, next.place.end}, "problem.missing_times", {before.text, next.text});
}

// Looks at the next token, since x^2 + y^2 would otherwise be read as x ^ (2 + y) ^ 2.
void ExpressionParser::refuse_xor_as_power(const Token& sign, NodeId left) {
  const Node& base = builder_.node(left);
  if (author_ == Author::source_file) return;
  const Token& next = reader_.peek();
  const bool exponent = next.kind == Token::Kind::number && !next.text.starts_with('0') &&
                        next.value.as_double() >= 2;
  const bool round_base =
      base.op == Op::constant && (base.constant.whole == 2 || base.constant.whole == 10);
  if (exponent || round_base) refuse(sign.place, "problem.power", {sign.text});
}

void ExpressionParser::refuse_chained_comparison(Op op, const Token& sign, NodeId left,
                                                 NodeId right) {
  const Node& first = builder_.node(left);
  if (author_ == Author::source_file || !is_comparison(op) || !is_comparison(first.op) ||
      first.bracketed) {
    return;
  }
  // a < b == c < d and a < b == 0 compare a truth on purpose.
  const auto is_equality = [](Op which) { return which == Op::equal || which == Op::not_equal; };
  if (is_equality(op) && (!is_equality(first.op) || builder_.node(right).type == Type::boolean))
    return;
  refuse(sign.place, "problem.chained_comparison");
}

}  // namespace shmup::cpp
