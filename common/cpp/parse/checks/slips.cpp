// Slips that get a message of their own, and those that the box forgives.
#include <algorithm>

#include "common/cpp/box/other_names.h"
#include "common/cpp/library/builtins.h"
#include "common/cpp/parse/parser.h"
#include "common/cpp/scan/literal.h"

namespace shmup::cpp {

// A function's name alone is its address, unless it is a member or one of several.
void Parser::refuse_bare_function(const Expr& overloads, bool address_would_do) const {
  const Procedures& named = overloads.candidates;
  const bool has_address = !named.empty() && named[0]->self_type == nullptr &&
                           (named.size() == 1 || named[0]->token->in_library());
  if (address_would_do && has_address)
    refuse_unsure(overloads.place(), "problem.call_needs_brackets", {overloads.last->text});
  refuse(overloads.place(), "problem.call_needs_brackets", {overloads.last->text});
}

// The real one is a template, which only a stream or a function's type can take.
void Parser::refuse_stray_endl(const Name& name) const {
  if ((name.text != "endl" && name.text != "flush") || name.symbol->home != std_ || at("(") ||
      peek().in_library())
    return;
  const Token* before = name.first - 1;
  while (before->is("(") || before->is("&")) --before;
  if (before->is(">") || (before->is("<<") && (!before[1].is("(") || at(")")))) return;
  if (before->is("=") || before->kind == Token::Kind::name)
    refuse_unsure({*name.first, *name.token}, "problem.needs_arrows", {name.text});
  refuse({*name.first, *name.token}, "problem.needs_arrows", {name.text});
}

// Two values side by side, as in 2 x. Across a line break, a missing semicolon is likelier.
void Parser::refuse_missing_operator(const Expr& operand) const {
  const Token& before = previous();
  const Token& next = peek();
  const bool starts_value = next.kind == Token::Kind::name || next.kind == Token::Kind::string ||
                            next.kind == Token::Kind::number;
  if (next.line == before.line && starts_value && &before != at_.start &&
      (before.kind == Token::Kind::string || next.kind == Token::Kind::string) &&
      (&before)[-1].is("<<"))
    refuse(next, "problem.expected", {"<<", before.text});
  if (next.line != before.line ||
      (next.kind != Token::Kind::name && next.kind != Token::Kind::number))
    return;
  if (operand.form == Form::overloads)
    refuse(operand.place(), "problem.call_needs_brackets", {before.text});
  if (next.is("mod")) refuse(next, "problem.misspelt_operator", {next.text, "%"});
  if (in_box() || before.kind == Token::Kind::number)
    refuse({before, next}, "problem.missing_times", {before.text, next.text});
}

// Called before the right side is read, and again after it.
void Parser::refuse_binary_slip(Op op, const Token& sign, const Expr& left,
                                const Expr* right) const {
  if (op == Op::multiply && right == nullptr && at("*") && !peek().after_space &&
      peek(1).kind == Token::Kind::number)
    refuse({sign, peek()}, "problem.power", {"**"});
  if (!in_box()) return;
  if (op == Op::bit_xor && right == nullptr) {
    // Only the next token is looked at, since x^2 + y^2 is read as x ^ (2 + y) ^ 2.
    const bool exponent = peek().kind == Token::Kind::number && !peek().text.starts_with('0') &&
                          number_value(peek()).as_double() >= 2;
    const bool round_base = left.form == Form::constant && (left.cell == 2 || left.cell == 10);
    if (exponent || round_base) refuse(sign, "problem.power", {sign.text});
  }
  if (right == nullptr || !is_comparison(op) || left.form != Form::operation ||
      !is_comparison(left.op) || left.bracketed)
    return;
  // a < b == c < d and a < b == 0 compare a truth on purpose.
  if (op < Op::equal || (left.op >= Op::equal && !right->type->is_number(Type::boolean)))
    refuse(sign, "problem.chained_comparison");
}

// The real library has more overloads than ours, and with them these calls are ambiguous.
void Parser::refuse_library_ambiguity(const Procedure& chosen, const Call& call,
                                      Place place) const {
  if (chosen.builtin != nullptr && chosen.name == "abs" && call.candidates.size() > 1 &&
      is_unsigned(promoted(call.arguments[0]->type->number)))
    refuse(place, "problem.abs_of_unsigned", {quoted(*call.arguments[0])});
  const auto has = [&](Type type) {
    return std::any_of(call.arguments.begin(), call.arguments.end(),
                       [&](const Expr* argument) { return argument->type->is_number(type); });
  };
  const auto is_number = [](const Expr* argument) { return argument->type->is(Sort::number); };
  // Only a decimal beside it settles which version an enumerator or an object goes to.
  if (!in_box() && call.may_go_to_maths() && chosen.builtin != nullptr &&
      !std::all_of(call.arguments.begin(), call.arguments.end(), is_number) &&
      has(Type::float64) == has(Type::float32))
    refuse_unsure(place, "problem.ambiguous_call", {chosen.name});
  if (in_box() || chosen.token->in_library()) return;
  const auto takes_only = [&](Type type) {
    return std::all_of(
        chosen.parameters.begin(), chosen.parameters.end(),
        [type](const Parameter& parameter) { return parameter.type->is_number(type); });
  };
  for (const Procedure* other : call.candidates) {
    if (other->takes_any_number && other->scope == std_ &&
        other->parameters.size() == chosen.parameters.size() &&
        (takes_only(Type::float32) || (chosen.name == "lerp" && takes_only(Type::float64))))
      refuse(place, "problem.library_name", {chosen.name});
  }
}

// The box needs no std::. But `size`, `left` or `distance(…)` there is far likelier a name from the
// lesson or from another library, and then it is best said to be unknown.
void Parser::read_as_in_box(Name& name) {
  const Symbol* const symbol = name.symbol;
  if (symbol == nullptr || (symbol->home != std_ && symbol->home != c_library_)) return;
  // Ours, and C's stdout and stderr, take no std::.
  if (name.text.starts_with("__") || name.text.starts_with("std")) return;
  const bool has_arguments = at("(") || (at("<") && peek(1).kind == Token::Kind::keyword);
  const bool is_stray_function = !symbol->procedures.empty() &&
                                 find_builtin(name.text) == nullptr &&
                                 (!has_arguments || own_spelling(name.text, true));
  const bool is_stray_setting = symbol->variable != nullptr && name.text != "cout" && !at("<<") &&
                                !at(".") && !name.token[-1].is("<<");
  if (is_stray_function || is_stray_setting) {
    name.symbol = nullptr;
    return;
  }
  if (find_float_version(name.text) == nullptr)
    dialect_.mends->push_back({name.token, name.token, "std::"});
}

// In the box min, max, clamp and swap take mixed types, and abs takes an unsigned. Null for other
// calls.
Expr* Parser::lenient_call(const Expr& callee, Exprs arguments) {
  const auto is_own = [](const Procedure* procedure) { return !procedure->token->in_library(); };
  if (callee.candidates.empty() || !callee.template_arguments.empty() ||
      std::any_of(callee.candidates.begin(), callee.candidates.end(), is_own))
    return nullptr;
  const std::string_view name = callee.candidates.front()->name;
  if (name == "swap" && arguments.size() == 2 && arguments[0]->type != arguments[1]->type &&
      arguments[0]->type->is(Sort::number) && arguments[1]->type->is(Sort::number)) {
    dialect_.mends->push_back({callee.first, callee.last,
                               "[](auto& a, auto& b) { const auto old = a; a = b; b = old; }", "",
                               true});
    const Call call{find_in_library(std_, "__mixed_swap")->procedures, nullptr, arguments};
    return call_of(resolved(call, name, callee.place()), nullptr, arguments, *callee.first);
  }
  const Builtin* const builtin = find_builtin(name);
  if (builtin == nullptr || !(builtin->picks() || builtin->name == "abs")) return nullptr;
  const bool is_list =
      builtin->arity == 2 && arguments.size() == 1 && arguments[0]->form == Form::braces;
  Exprs& numbers = is_list ? arguments[0]->items : arguments;
  for (Expr*& argument : numbers) {
    if (is_library_type(argument->type, "__bit")) argument = mended_cast(argument, Type::boolean);
  }
  const auto is_number = [](const Expr* argument) { return argument->type->is(Sort::number); };
  if ((!is_list && numbers.size() != builtin->arity) ||
      !std::all_of(numbers.begin(), numbers.end(), is_number))
    return nullptr;
  Type type = Type::boolean;
  for (const Expr* argument : numbers) type = std::max(type, argument->type->number);
  if (!builtin->picks()) {
    if (!is_unsigned(promoted(type))) return nullptr;
    dialect_.mends->push_back({callee.first, callee.last, "", "", true});
  }
  for (Expr*& argument : numbers) argument = mended_cast(argument, type);
  return is_list ? nullptr : builtin_call(*builtin, type, numbers, number(type));
}

// In the box the learner's own function comes before the library's of that name, if it fits at all.
void Parser::prefer_own(Call& call) {
  Call own = call;
  std::erase_if(own.candidates,
                [](const Procedure* procedure) { return procedure->token->in_library(); });
  if (own.candidates.size() < call.candidates.size() && best_match(own) != nullptr)
    call = std::move(own);
}

Expr* Parser::mended_cast(Expr* value, Type type) {
  if (!value->type->is_number(type) && trials_ == 0)
    dialect_.mends->push_back(
        {value->first, value->last, "static_cast<" + std::string(type_name(type)) + ">(", ")"});
  return converted(value, number(type));
}

}  // namespace shmup::cpp
