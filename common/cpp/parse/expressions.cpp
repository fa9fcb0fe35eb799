// The grammar of expressions. What the operators mean is in operators.cpp.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

struct BinarySign {
  Op op = Op::constant;
  int precedence = 0;  // a higher one binds more tightly
};

constexpr BinarySign binary_signs[] = {
    {Op::add, 9},        {Op::subtract, 9},   {Op::multiply, 10},   {Op::divide, 10},
    {Op::less, 7},       {Op::greater, 7},    {Op::less_equal, 7},  {Op::greater_equal, 7},
    {Op::equal, 6},      {Op::not_equal, 6},  {Op::logical_and, 2}, {Op::logical_or, 1},
    {Op::remainder, 10}, {Op::shift_left, 8}, {Op::shift_right, 8}, {Op::bit_and, 5},
    {Op::bit_xor, 4},    {Op::bit_or, 3}};

BinarySign binary_sign(std::string_view text) {
  if (text.empty() || text[0] == ')' || text[0] == ';' || text[0] == ',') return {};
  for (const BinarySign& sign : binary_signs) {
    if (sign_of(sign.op) == text) return sign;
  }
  return {};
}

bool is_prefix(const Token& token) {
  return token.kind == Token::Kind::symbol &&
         (token.is("++") || token.is("--") ||
          (token.text.size() == 1 &&
           std::string_view("-+!~*&").find(token.text[0]) != std::string_view::npos));
}

}  // namespace

// expression = assignment ("," assignment)*
Expr* Parser::expression() {
  Expr* left = assignment();
  while (accept(",")) {
    if (in_box() && !left->has_effects) refuse(previous(), "problem.unexpected", {","});
    Expr* const first = discarded(left);
    Expr* right = assignment();
    if (right->form == Form::overloads) right = value_of(right);
    left = make_object(Form::sequence, right->type, right->category, first, right);
  }
  return left;
}

// assignment = conditional (("=" | "+=" | …) (assignment | braced-list))?
Expr* Parser::assignment() {
  Expr* const target = conditional();
  if (peek().kind != Token::Kind::symbol || !peek().text.ends_with('=')) return target;
  const Op op = binary_sign(peek().text.substr(0, peek().text.size() - 1)).op;
  if (is_comparison(op)) return target;
  const Token& sign = take();
  const Nested nested(*this);
  return apply_assignment(sign, op, target, value_or_list());
}

// conditional = binary ("?" expression ":" assignment)?
Expr* Parser::conditional() {
  Expr* const condition = binary(1);
  if (!accept("?")) return condition;
  if (at(":") && !in_box()) refuse(peek(), "unsupported.word", {"?:"});
  const bool ends_at_angle = at_.ends_at_angle;
  const Nested nested(*this);
  Expr* const truth = truth_of(condition);
  Expr* const if_true = expression();
  expect(":");
  at_.ends_at_angle = ends_at_angle;
  return choice(truth, if_true, assignment());
}

// binary = unary (binary-sign unary)*
Expr* Parser::binary(int lowest_precedence) {
  Expr* left = unary();
  while (peek().kind == Token::Kind::symbol && !(at_.ends_at_angle && at(">"))) {
    const BinarySign sign = binary_sign(peek().joined ? ">>" : peek().text);
    if (sign.precedence < lowest_precedence) break;
    const Token& token = take();
    if (token.joined) take();
    refuse_binary_slip(sign.op, token, *left, nullptr);
    Expr* const right = binary(sign.precedence + 1);
    refuse_binary_slip(sign.op, token, *left, right);
    left = apply_binary(sign.op, token, left, right);
  }
  return left;
}

// unary = ("-" | "+" | "!" | "~" | "*" | "&" | "++" | "--" | "(" type-id ")")* (size-of | postfix)
// The prefixes are gathered in a loop, since there may be thousands in a row.
Expr* Parser::unary() {
  std::vector<std::pair<const Token*, TypeRef>> prefixes;
  while (true) {
    const Token* const first = at_.next;
    const TypeRef cast = at("(") ? cast_prefix() : nullptr;
    if (cast == nullptr && !is_prefix(*first)) break;
    if (cast == nullptr) take();
    prefixes.emplace_back(first, cast);
  }
  if (!prefixes.empty() && prefixes.back().first->is("&")) refuse_member_pointer();
  const bool is_cast = !prefixes.empty() && prefixes.back().second != nullptr;
  Expr* operand = at("sizeof") || at("alignof") ? size_of()
                  : is_cast && at("{")          ? braced_list()
                                                : postfix();
  if (operand->form == Form::braces &&
      (at(".") || at("[") || at("->") || at("(") || at("++") || at("--")))
    refuse(peek(), "unsupported.word", {"(…){…}" + std::string(peek().text)});
  refuse_missing_operator(*operand);
  for (; !prefixes.empty(); prefixes.pop_back()) {
    const auto [token, cast] = prefixes.back();
    if (operand->form == Form::braces && cast->is(Sort::record))
      operand = from_braces(cast, operand, Style::direct);
    operand = placed(cast != nullptr ? explicit_cast(operand, cast) : apply_unary(*token, operand),
                     *token);
  }
  return operand;
}

// After an &, Ship::hp names no one ship's.
void Parser::refuse_member_pointer() {
  if (peek().kind != Token::Kind::name || !peek(1).is("::")) return;
  const Token* const start = at_.next;
  const Symbol* const symbol = qualified_name().symbol;
  if (symbol != nullptr && !at(".") && !at("->") && !at("[") && !at("(") &&
      (symbol->field != nullptr || std::any_of(symbol->procedures.begin(), symbol->procedures.end(),
                                               std::mem_fn(&Procedure::self_type))))
    refuse({start[-1], previous()}, "unsupported.word", {"::*"});
  at_.next = start;
}

// The type in the brackets, if that is all they hold. Elsewhere than in sizeof, (Vec2()) is a
// value.
TypeRef Parser::cast_prefix(bool takes_function) {
  const Token* const start = at_.next;
  take();
  if (at_type()) {
    const Nested nested(*this);
    const TypeRef type = type_id();
    if ((takes_function || !type->is(Sort::function)) && accept(")")) return type;
  }
  at_.next = start;
  return nullptr;
}

// size-of = ("sizeof" | "alignof") ("(" type-id ")" | unary)
Expr* Parser::size_of() {
  const Token& first = take();
  const Nested nested(*this);
  TypeRef type = at("(") ? cast_prefix(true) : nullptr;
  if (type != nullptr && at("{")) refuse(peek(), "unsupported.word", {"sizeof (…){"});
  ++at_.unevaluated;
  if (type == nullptr) {
    // Following a pointer to a function leaves it a pointer here.
    const bool is_followed = at("*") || (at("(") && peek(1).is("*"));
    const Expr& operand = *unary();
    type = operand.type;
    if (is_followed && type->is(Sort::pointer) && type->element->is(Sort::function))
      type = type->element;
  }
  --at_.unevaluated;
  if (has_placeholder(type)) refuse(previous(), "problem.unknown_type", {"auto"});
  const auto [size, alignment] = size_and_alignment(type->unreferenced(), first);
  return placed(constant(number(Type::ulong64), whole_cell(first.is("sizeof") ? size : alignment)),
                first);
}

// postfix = primary (arguments | "[" expression "]" | ("." | "->") member | "++" | "--")*
Expr* Parser::postfix() {
  const Token& first = peek();
  Expr* value = primary();
  while (peek().kind == Token::Kind::symbol) {
    if (at("(")) {
      if (value->type->is_numeric()) {
        if (peek().line > previous().line) break;
        refuse({previous(), peek()}, "problem.missing_times", {previous().text, "("});
      }
      value = apply_call(value, arguments());
    } else if (!peek(1).is("[") && accept("[")) {
      const Nested nested(*this);
      Expr* const index = at("{") ? braced_list() : expression();
      if (index->form == Form::sequence && !index->bracketed && !index->a->has_effects &&
          index->a->type->is_integral())
        refuse_unsure(index->place(), "problem.comma_in_index", {quoted(*value)});
      expect("]");
      value = subscript(value, index);
    } else if (at(".") || at("->")) {
      value = member_access(value);
    } else if (at("++") || at("--")) {
      value = increment(take(), value, true);
    } else {
      break;
    }
    placed(value, first);
  }
  return value;
}

// member = name | operator-name
Expr* Parser::member_access(Expr* object) {
  const Token& sign = take();
  if (sign.is("->")) {
    while (Expr* const through = overloaded("->", object, {})) object = through;
    if (object->type->is(Sort::record)) refuse(sign, "problem.arrow_on_object", {quoted(*object)});
    const TypeRef held = object->type->element;
    if (held != nullptr && held->is(Sort::pointer) && held->element->is(Sort::record))
      refuse(sign, "problem.arrow_to_pointer", {quoted(*object), peek().text});
    object = dereference(object);
  } else if (object->type->is_iterator() && at("base")) {
    refuse(peek(), "unsupported.member", {peek().text, spelling_of(object->type)});
  } else if (object->type->is(Sort::pointer) && object->type->element->is(Sort::record)) {
    refuse(sign, "problem.dot_on_pointer", {quoted(*object)});
  }
  const Token& token = peek();
  if (at("~")) refuse(token, "unsupported.destructor");
  const std::string_view name = at("operator") ? operator_name() : expect_name().text;
  if (at("::")) refuse(peek(), "unsupported.word", {".…::"});
  const TypeRef type = object->type;
  if (type->is(Sort::list)) {
    // The library sees a list as data, size and capacity.
    if (name == "data")
      return make(Form::decay, types_.pointer_to(types_.constant(type->element, type->is_const)),
                  object);
    return member(object, {.type = number(Type::ulong64), .offset = name == "size" ? 1 : 2});
  }
  if (object->form == Form::overloads) {
    const bool is_real = std::any_of(
        object->candidates.begin(), object->candidates.end(), [](const Procedure* function) {
          return function->definition != nullptr || function->record != nullptr;
        });
    refuse(object->place(), is_real ? "problem.call_needs_brackets" : "problem.is_a_function",
           {quoted(*object)});
  }
  if (type->is(Sort::callable) && (name == "swap" || name.starts_with("target")))
    refuse(token, "unsupported.member", {name, "std::function"});
  if (!type->is(Sort::record))
    refuse(token, "problem.no_members", {quoted(*object), spelling_of(type->plain), name});
  if (!type->record->is_complete) refuse(token, "problem.incomplete_type", {spelling_of(type)});
  const Symbol* symbol = find_member(type->record->scope, name);
  if (const TypeRef base = base_of(type); base != nullptr && symbol == nullptr) {
    symbol = find_member(base->record->scope, name);
    object = as_base(object, base);
  }
  if (is_library_type(type, "span") && at("<") &&
      (name == "first" || name == "last" || name == "subspan"))
    refuse(token, "unsupported.member", {std::string(name) + "<…>", spelling_of(type)});
  const bool is_hidden = (name.starts_with("__") || (name == "data" && is_vector_of_bool(type))) &&
                         type->record->is_library && !token.in_library();
  if (symbol == nullptr || is_hidden || symbol->kind == Symbol::Kind::type)
    refuse_unknown_member(type, token);
  return expression_for(*symbol, token, object);
}

// arguments = "(" ((assignment | braced-list) ("," …)*)? ")"
Exprs Parser::arguments() {
  take();
  const Nested nested(*this);
  Exprs list;
  if (accept(")")) return list;
  do {
    list.push_back(value_or_list());
  } while (accept(","));
  expect(")");
  return list;
}

// braced-list = "{" (("." name "="?)? (assignment | braced-list) ","?)* "}"
// A named item is a `part` whose second token is the name.
Expr* Parser::braced_list() {
  const Token& first = take();
  const Nested nested(*this);
  const TypeRef unresolved = types_.simple(Sort::unresolved);
  Exprs items;
  while (!accept("}")) {
    const Token& start = peek();
    if (at("[") && peek(peek().partner + 1).is("=")) refuse(start, "unsupported.word", {"[…] ="});
    if (start.kind == Token::Kind::name && peek(1).is(":") && !start.is("std") && !in_box())
      refuse_unsure(peek(1), "problem.misspelt_operator",
                    {std::string(start.text) + ":", "." + std::string(start.text) + " ="});
    if (accept(".")) {
      expect_name();
      if (!at("{")) expect("=");
      items.push_back(placed(make(Form::part, unresolved, value_or_list()), start));
    } else {
      items.push_back(value_or_list());
    }
    if ((items.back()->form == Form::part) != (items.front()->form == Form::part))
      refuse(items.back()->place(), "problem.names_some");
    if (!at("}")) expect(",");
  }
  return placed(with_items(make(Form::braces, unresolved), std::move(items)), first);
}

}  // namespace shmup::cpp
