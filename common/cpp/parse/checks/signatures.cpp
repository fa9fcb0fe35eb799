// What a function's declaration may say, in each place where it can stand.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {

void Parser::check_words(const Specifiers& words, const Declarator& declared) const {
  const Token& name = *declared.token;
  const Record* const around = at_.scope->kind == Scope::Kind::record ? at_.scope->record : nullptr;
  const Record* const owner = declared.qualifier != nullptr ? declared.qualifier->record : around;
  if (name.in_library()) return;
  if (name.text.starts_with("__builtin_") || name.text.starts_with("__atomic_"))
    refuse(name, "unsupported.word", {name.text});
  // Default values have rules of their own in a friend, and in a function declared in a block.
  const bool has_default = std::any_of(declared.parameters.begin(), declared.parameters.end(),
                                       std::mem_fn(&Parameter::fallback));
  if (has_default && (words.is_friend || at_.scope->kind == Scope::Kind::block))
    refuse(name, "unsupported.default_here");
  if (words.is_friend && (at_.procedure != nullptr || declared.name == "~"))
    refuse(name, "unsupported.word", {"friend " + std::string(name.text)});
  if (words.is_friend && around != nullptr) return words.allow_only("friend inline constexpr");
  if (declared.qualifier != nullptr && at_.scope->kind != Scope::Kind::space)
    refuse((&name)[-1], "problem.unexpected", {"::"});
  if (name.is("main") && at_.scope == unit_.global) return words.allow_only("extern");
  if (owner == nullptr)
    return words.allow_only(
        at_.scope->kind == Scope::Kind::block ? "extern" : "static extern inline constexpr");
  const bool is_destructor = declared.name == "~";
  if (words.type != nullptr &&
      (is_destructor || declared.is_conversion || name.is(owner->scope->name)))
    refuse(name, "problem.takes_no_type");
  if (const Token& written = (&name)[1]; is_destructor && !written.is(owner->scope->name))
    refuse(written, "problem.misspelt_name", {written.text, owner->scope->name});
  if (words.type == nullptr && !declared.is_conversion && declared.is_const_member)
    refuse(previous(), "problem.unexpected", {"const"});
  if (declared.is_conversion && !declared.parameters.empty())
    refuse(name, "problem.argument_count",
           {declared.name, "0", std::to_string(declared.parameters.size())});
  if (around == nullptr && at(";")) refuse_next("{");
  words.allow_only(around == nullptr       ? "inline constexpr"
                   : words.type == nullptr ? "explicit inline constexpr"
                                           : "static inline constexpr");
}

// For a parameter list that declares no function, such as a pointer's.
void Parser::check_function_type(const Declarator& declared) const {
  if (peek().in_library()) return;
  if (declared.is_const_member || declared.is_noexcept)
    refuse(previous(), "unsupported.type", {declared.is_noexcept ? "(…) noexcept" : "(…) const"});
  if (declared.gives_const) refuse(previous(), "unsupported.type", {"const …(…)"});
  for (const Parameter& parameter : declared.parameters) {
    if (parameter.fallback != nullptr) refuse(parameter.fallback[-1], "problem.unexpected", {"="});
    if (has_placeholder(parameter.type)) refuse(previous(), "problem.unknown_type", {"auto"});
  }
}

void Parser::check_inside(const Scope* qualifier, const Token& name) const {
  if (qualifier == nullptr) return;
  while (qualifier != nullptr && qualifier != at_.scope) qualifier = qualifier->parent;
  if (qualifier == nullptr) refuse(name, "problem.belongs_elsewhere", {name.text});
}

// A default value, which ends here, is read later, where the parameters are not known.
void Parser::check_default_names(const Token* first, const Scope& parameters) const {
  if (std::any_of(first, at_.next, [](const Token& token) { return token.is("static"); }))
    refuse(*first, "unsupported.word", {"= […] { static …"});
  bool may_ask = false;
  for (const Token* token = first; token != at_.next && !token->is("["); ++token) {
    may_ask = may_ask || token->is("sizeof") || token->is("decltype");
    if (parameters.symbols.contains(token->text) && !names_a_member(token))
      (may_ask ? refuse_unsure : refuse)(*token, "problem.default_uses_parameter", {token->text});
  }
}

void Parser::check_operator(const Procedure& procedure) const {
  const Token& word = *procedure.token;
  if (!word.is("operator") || word.in_library() || (&word)[1].is_word()) return;
  const std::string_view sign = procedure.name.substr(word.text.size());
  const auto is_among = [sign](std::initializer_list<std::string_view> signs) {
    return std::count(signs.begin(), signs.end(), sign) > 0;
  };
  const auto is_own_type = [](const Parameter& parameter) {
    const TypeRef type = parameter.type->unreferenced();
    return type->is(Sort::record) || type->is(Sort::enumeration);
  };
  const std::vector<Parameter>& parameters = procedure.parameters;
  const bool has_object = procedure.self_type != nullptr;
  if (procedure.record == nullptr
          ? is_among({"=", "[]", "()", "->"}) ||
                std::none_of(parameters.begin(), parameters.end(), is_own_type)
          : !has_object)
    refuse(word, "problem.operator_place", {procedure.name});
  // The real strings have a version of each for a text in quotes, which would still be chosen.
  const auto is_string = [](const Parameter& parameter) {
    return is_library_type(parameter.type->unreferenced(), "string");
  };
  if (parameters.size() == 2 && is_among({"+", "==", "!=", "<", ">", "<=", ">="}) &&
      std::all_of(parameters.begin(), parameters.end(), is_string))
    refuse(word, "unsupported.word", {std::string(procedure.name) + "(std::string, std::string)"});
  const std::size_t operands = parameters.size() + (has_object ? 1 : 0);
  const bool fits =
      is_among({"!", "~", "->"})
          ? operands == 1
          : operands == 2 || (operands == 1 && is_among({"+", "-", "*", "&", "++", "--"}));
  const bool is_postfix = operands == 2 && is_among({"++", "--"});
  if (is_postfix && !parameters.back().type->is_number(Type::int32))
    refuse(word, "problem.wrong_type",
           {std::string(procedure.name) + "(…)", spelling_of(parameters.back().type), "int"});
  for (const Parameter& parameter : parameters) {
    if (parameter.fallback != nullptr && sign != "()")
      refuse(parameter.fallback[-1], "problem.unexpected", {"="});
  }
  if ((!fits || procedure.is_variadic) && sign != "()")
    refuse(word, "problem.operator_operands", {procedure.name, std::to_string(operands)});
}

// The real algorithms would find a swap even below their use, where ours have taken std's.
void Parser::refuse_late_swap(const Procedure& own) {
  if (own.name != "swap" || own.record != nullptr || own.parameters.size() != 2 ||
      own.token->in_library())
    return;
  const TypeRef type = own.parameters[0].type->unreferenced();
  count_work(unit_.procedures.size() / 16);
  for (const Procedure& used : unit_.procedures) {
    if (used.name == "swap" && used.is_instance && used.body != nullptr &&
        used.native_element == type && !type->is_scalar())
      refuse(*own.token, "unsupported.late_swap");
  }
}

// C's random and clock take nothing and give a long, and a result alone makes no overload.
void Parser::check_library_clash(const Procedure& procedure) {
  if (procedure.scope == unit_.global && procedure.parameters.empty() &&
      (procedure.name == "random" || procedure.name == "clock") &&
      !procedure.result->is_number(Type::long64) && is_taken_by_library(c_library_, procedure.name))
    refuse(*procedure.token, "problem.library_name", {procedure.name});
}

void Parser::check_defaulted(const Procedure& procedure) const {
  const std::vector<Parameter>& parameters = procedure.parameters;
  const TypeRef self = procedure.self_type;
  const auto is_const_reference = [](const Parameter& parameter) {
    return parameter.type->is(Sort::reference) && parameter.type->element->is_const;
  };
  bool fits = procedure.is_constructor && (parameters.empty() || procedure.takes_own_kind());
  if (procedure.name == "operator=")
    fits = procedure.takes_own_kind() && parameters[0].type->is_reference() &&
           procedure.result->is(Sort::reference) && procedure.result->element == self;
  if (procedure.name == "operator==" || procedure.name == "operator!=")
    fits = procedure.result->is_number(Type::boolean) &&
           (self == nullptr || (self->is_const && is_const_reference(parameters[0]))) &&
           parameters[0].type->unreferenced()->record ==
               (self != nullptr ? self->record : at_.scope->record);
  if (procedure.name.starts_with("operator<") || procedure.name.starts_with("operator>"))
    refuse(previous(), "unsupported.word", {"<=>"});
  const bool moves_const = !parameters.empty() && parameters[0].type->is(Sort::rvalue_reference) &&
                           parameters[0].type->element->is_const;
  if (!fits || moves_const || procedure.is_variadic)
    refuse(previous(), "problem.cannot_default", {procedure.name});
}

// Each call parses them again, but they must make sense even if none does.
void Parser::check_default_arguments(const Procedure& procedure) {
  if (procedure.token->in_library()) return;
  const Nested nested(*this, procedure.scope);
  const Trial trial(*this);
  for (const Parameter& parameter : procedure.parameters) {
    if (parameter.fallback != nullptr && !has_placeholder(parameter.type))
      converted(default_argument(procedure, parameter, nullptr), parameter.type);
  }
}

}  // namespace shmup::cpp
