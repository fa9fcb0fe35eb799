// The name that a declaration makes, with the *, &, [] and () around it.
#include <numeric>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {

// As the bracket of (*f) does, or the outer one of ((*f)).
bool Parser::opens_pointer(const Token& opener) {
  const Token* inside = &opener;
  while (inside->is("(")) ++inside;
  return inside != &opener && (inside->is("*") || inside->is("&") || inside->is("&&"));
}

// One name, with *, & and brackets before it, and brackets, sizes and parameters after it.
bool Parser::holds_only_a_declarator(const Token& opener) {
  const Token* const end = &opener + opener.partner;
  const Token* token = &opener + 1;
  while (token->is("(") || token->is("*") || token->is("&")) ++token;
  if (token->kind != Token::Kind::name) return false;
  for (++token; token < end; token += std::max(token->partner, 0) + 1) {
    const bool has_parameters =
        token->is("(") && (token->partner == 1 ||
                           (is_number_word(token[1]) && !token[2].is("(") && !token[2].is("{")));
    if (!token->is(")") && !token->is("[") && !has_parameters) return false;
  }
  return true;
}

// declarator = pointers ("(" declarator ")" | declared-name)? suffixes
Declarator Parser::declarator(TypeRef base, Naming naming) {
  if (base == nullptr) refuse(peek(), "problem.missing_type");
  Declarator result{.token = &peek()};
  const TypeRef type = pointers(base);
  const Token* const after = at("(") ? at_.next + peek().partner + 1 : at_.next;
  const bool holds_pointer =
      opens_pointer(peek()) && (naming != Naming::none || peek(2).kind != Token::Kind::name);
  const auto holds_name = [&] {
    const Symbol* const symbol = lookup(peek(1).text);
    return peek(1).kind == Token::Kind::name && holds_only_a_declarator(peek()) &&
           (symbol == nullptr || symbol->kind != Symbol::Kind::type);
  };
  const bool holds_size = peek(1).is("[") && peek(1).partner + 2 == peek().partner;
  if (at("(") &&
      (naming == Naming::required || holds_size || (naming == Naming::optional && holds_name()) ||
       (holds_pointer &&
        (naming == Naming::optional || peek().partner == 2 || after->is("(") || after->is("["))))) {
    // What follows the brackets applies first, so it is read first.
    const Token* const inside = at_.next + 1;
    skip_brackets();
    const Nested nested(*this);
    const TypeRef outer = suffixes(type, result, holds_pointer ? Naming::optional : naming);
    const Token* const end = std::exchange(at_.next, inside);
    Declarator inner = declarator(outer, naming);
    expect(")");
    at_.next = end;
    if (inner.type != outer) {
      check_function_type(result);
    } else if (outer->is(Sort::function)) {
      inner.parameters = std::move(result.parameters);
      inner.is_const_member = result.is_const_member;
      inner.is_noexcept = result.is_noexcept;
    }
    return inner;
  }
  if (naming == Naming::required ||
      (naming == Naming::optional && peek().kind == Token::Kind::name))
    declared_name(result);
  skip_attributes();
  Scope* const outer = at_.scope;
  if (outer->kind == Scope::Kind::space) check_inside(result.qualifier, *result.token);
  if (result.qualifier != nullptr) at_.scope = result.qualifier;
  result.type = suffixes(result.is_conversion ? result.type : type, result, naming);
  at_.scope = outer;
  skip_attributes();
  return result;
}

// pointers = ("*" "const"? | "&" | "&&")*
TypeRef Parser::pointers(TypeRef type) {
  while (at("*") || at("&") || at("&&")) {
    const Token& sign = take();
    if (sign.is("*") ? type->is_reference() : type->is(Sort::nothing))
      refuse(sign, "problem.unknown_type", {spelling_of(type) += sign.text});
    if (!sign.is("*") && (at("const") || at("&") || at("&&")))
      refuse(peek(), "problem.unexpected", {peek().text});
    const bool lacks_size = type->is(Sort::array) && type->count == unknown_count;
    if (lacks_size || (type->is(Sort::function) && !sign.is("*")))
      refuse(sign, "unsupported.type", {spelling_of(type) += sign.text});
    type = types_.around(sign.is("*")   ? Sort::pointer
                         : sign.is("&") ? Sort::reference
                                        : Sort::rvalue_reference,
                         type);
    skip_attributes();
    while (at("const") || at("volatile")) type = types_.constant(type, take().is("const"));
  }
  return type;
}

// declared-name = (name "::")* (name | "~" name | operator-name | "operator" type)
void Parser::declared_name(Declarator& declarator) {
  if (at("::")) refuse(peek(), "unsupported.word", {"… ::" + std::string(peek(1).text)});
  while (peek().kind == Token::Kind::name && peek(1).is("::")) {
    Name name{
        .first = &peek(), .token = &peek(), .text = take().text, .qualifier = declarator.qualifier};
    name.symbol = name.qualifier != nullptr ? find_member(name.qualifier, name.text)
                                            : lookup_type_or_space(name.text);
    if (name.symbol != nullptr) name.type = name.symbol->type;
    declarator.qualifier = scope_named(name);
    take();
  }
  declarator.token = &peek();
  if (at("operator") && peek(1).is_word() && !peek(1).is("new") && !peek(1).is("delete")) {
    take();
    if (at("auto")) refuse(peek(), "unsupported.word", {"operator auto"});
    declarator.type = pointers(inner_specifiers("").type);
    declarator.name = operator_name(" " + spelling_of(declarator.type));
    declarator.is_conversion = true;
  } else if (at("~") && peek(1).kind == Token::Kind::name) {
    declarator.name = take().text;
    take();
  } else {
    declarator.name = at("operator") ? operator_name() : expect_name().text;
  }
}

// suffixes = ("[" array-count? "]")* | parameter-list
TypeRef Parser::suffixes(TypeRef type, Declarator& declarator, Naming naming) {
  if (at("("))
    return naming == Naming::optional || at_.ends_at_angle || at_parameters() ||
                   (naming == Naming::required && at_bracketed_parameters())
               ? parameter_list(type, declarator)
               : type;
  std::vector<std::int64_t> counts;
  for (; !peek(1).is("[") && accept("["); expect("]"))
    counts.push_back(at("]") ? unknown_count : array_count());
  if (!counts.empty() && at("(") && peek(1).is(")"))
    refuse({peek(), peek(1)}, "problem.unexpected", {"( )"});
  if (std::accumulate(counts.begin(), counts.end(), 1.0, std::multiplies<double>()) > 1e18)
    refuse(previous(), "problem.number_too_large");
  for (; !counts.empty(); counts.pop_back()) {
    const bool may_get_a_size =
        type->is(Sort::record) || (at_.generic != nullptr && has_placeholder(type));
    if (type->is_reference() || (!is_complete(type) && !may_get_a_size))
      refuse(*declarator.token,
             has_placeholder(type) && naming == Naming::optional ? "unsupported.type"
                                                                 : "problem.unknown_type",
             {spelling_of(type) + "[]"});
    type = types_.around(Sort::array, type, counts.back());
  }
  return type;
}

std::int64_t Parser::array_count() {
  if (at_.generic != nullptr && at_type()) return unknown_count - 1 - qualified_name().type->count;
  const Nested nested(*this);
  Expr* const count = value_of(conditional());
  if (!count->type->is_integral()) refuse(count->place(), "problem.array_size", {quoted(*count)});
  // Inside a function GCC takes any size.
  if (at_.procedure == nullptr && !in_box() && !peek().in_library() &&
      !varying_part(*count, true).empty())
    refuse(count->place(), "problem.array_size_varies", {quoted(*count)});
  std::int64_t value = 0;
  try {
    value = whole_in(constant_value(count));
  } catch (const Refusal& refusal) {
    const bool may_vary =
        refusal.message.key == "problem.constant_fails" && at_.procedure != nullptr;
    if (may_vary) unit_.sources->unsure_of.insert("problem.constant_fails");
    const std::vector<Message>& causes = refusal.message.causes;
    if (refusal.message.key != "problem.not_constant" &&
        (causes.empty() || causes[0].key != "problem.constant_calls"))
      throw;
    if (at_.procedure != nullptr)
      refuse_unsure(count->place(), "problem.array_size_varies", {quoted(*count)});
    refuse(count->place(), "problem.array_size_varies", {quoted(*count)});
  }
  if (value < 0) refuse(count->place(), "problem.array_size", {quoted(*count)});
  if (value == 0 && !peek().in_library())
    refuse_unsure(count->place(), "problem.array_size", {quoted(*count)});
  return value;
}

// Tells `double f(double x)` from `Vec2 v(1, 2)`.
bool Parser::at_parameters() {
  if (peek(1).is(")") || peek(1).is("...") || peek(1).is("["))
    return !peek(1).is("[") || peek(2).is("[");
  const Token* const start = at_.next;
  take();
  const bool before_a_body =
      at_.scope->kind != Scope::Kind::block && start[start->partner + 1].is("{");
  const Nested nested(*this, new_block());
  const bool declares = before_a_body || at_declaration() ||
                        (peek().kind == Token::Kind::name && peek(1).kind == Token::Kind::name);
  if (!declares && at("std")) {
    if (const Name name = qualified_name(); name.symbol == nullptr && !at("("))
      refuse_unknown(name);
  }
  at_.next = start;
  return declares;
}

// What can be read as a function is one, as `Vec2 v(double(x), double(y));` is.
bool Parser::at_bracketed_parameters() {
  const Token* const start = at_.next;
  const Nested nested(*this);
  bool declares = !in_box();
  while (declares && !at(")")) {
    take();
    if (at_declaration()) break;
    declares = at_type() && specifiers().type != nullptr && at("(") &&
               (peek().partner == 1 || holds_only_a_declarator(peek()));
    skip_brackets();
    declares = declares && (at(",") || at(")"));
  }
  at_.next = start;
  return declares;
}

// parameter-list = "(" (parameter ("," parameter)*)? ")" "const"? "noexcept"? ("->" type-id)?
// parameter = specifiers declarator ("=" value)? | "..."
TypeRef Parser::parameter_list(TypeRef result, Declarator& function) {
  take();
  Scope* const scope = new_block();
  const Nested nested(*this, scope);
  bool is_variadic = false;
  function.parameters.clear();
  while (!at(")")) {
    if (!function.parameters.empty()) expect(",");
    is_variadic = accept("...");
    if (is_variadic) break;
    const Specifiers words = inner_specifiers("register");
    const Declarator parameter = declarator(words.type, Naming::optional);
    check_function_type(parameter);
    if (parameter.type == nothing() && parameter.name.empty() && function.parameters.empty() &&
        at(")"))
      break;
    const bool decays = parameter.type->is(Sort::array) || parameter.type->is(Sort::function);
    if (words.type->is(Sort::pattern) && words.type->parameters.empty() &&
        !parameter.token->in_library())
      refuse(*parameter.token, "problem.needs_element_type", {words.type->generic->name});
    if (parameter.type->is(Sort::nothing))
      refuse(*parameter.token, "problem.unknown_type", {"void"});
    function.parameters.push_back({decays ? types_.decayed(parameter.type) : parameter.type,
                                   parameter.name.empty() ? nullptr : parameter.token});

    // A later decltype may ask about it.
    if (!parameter.name.empty() && !parameter.token->in_library())
      declare(scope, *parameter.token, parameter.name,
              {.variable =
                   new_object(parameter.name, function.parameters.back().type, *parameter.token)});
    if (at("...")) refuse(peek(), "unsupported.template", {"..."});
    if (!accept("=")) continue;
    function.parameters.back().fallback = at_.next;
    function.parameters.back().horizon = ++serial_;
    skip_initialiser();
    check_default_names(function.parameters.back().fallback, *scope);
  }
  expect(")");
  function.is_const_member = accept("const");
  if (function.token->is("[")) {
    if (function.is_const_member) refuse(previous(), "problem.unexpected", {"const"});
    const bool is_constexpr = accept("constexpr");
    if (accept("mutable") && !is_constexpr) accept("constexpr");
  }
  function.is_constrained = peek().in_library() && accept("requires");
  function.is_noexcept = accept("noexcept");
  if (function.is_noexcept && at("(")) refuse(previous(), "unsupported.word", {"noexcept(…)"});
  skip_attributes();
  if (accept("->")) {
    if (!result->is(Sort::placeholder)) refuse(previous(), "problem.unexpected", {"->"});
    if (at("decltype")) refuse(peek(), "unsupported.word", {"-> decltype"});
    result = type_id();
  }
  if (result->is(Sort::array) || result->is(Sort::function))
    refuse(*function.token, "problem.unknown_type", {spelling_of(result) + "()"});
  function.gives_const = result->is_const;
  return function_type(result, function.parameters, is_variadic);
}

TypeRef Parser::function_type(TypeRef result, const std::vector<Parameter>& parameters,
                              bool is_variadic) {
  TypeInfo type{.sort = Sort::function, .is_variadic = is_variadic, .element = result->plain};
  for (const Parameter& parameter : parameters) type.parameters.push_back(parameter.type->plain);
  return types_.find(std::move(type));
}

}  // namespace shmup::cpp
