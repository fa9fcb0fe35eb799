// Where the real library is stricter than ours. It takes elements by reference, some functions have
// more versions, and its vector<bool> gives a handle for each element.
#include <algorithm>

#include "common/cpp/library/builtins.h"
#include "common/cpp/parse/parser.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

bool belongs_to(const Procedure& procedure, std::string_view owner) {
  return procedure.record != nullptr && is_library_type(procedure.record->type, owner);
}

}  // namespace

// A real iterator moves by any number, and a pointer only by a whole one.
Expr* Parser::offset_for(const Expr& pointer, Expr* offset) {
  const TypeRef whole = number(Type::long64);
  const bool converts = pointer.type->is_iterator() && !offset->type->is_integral() &&
                        match(offset, whole).is_viable();
  return converts ? converted(offset, whole) : offset;
}

// For a value that does not fit. Where it is an iterator, says what was likely meant.
void Parser::refuse_iterator(const Expr& value, TypeRef wanted) const {
  const TypeRef given = value.type;
  const char* key = nullptr;
  if (is_library_type(given, "__backwards") && wanted->is_iterator())
    key = "problem.reverse_iterator";
  if (given->is_iterator() && !wanted->is_iterator())
    key = wanted->is_number(Type::boolean) ? "problem.iterator_as_truth"
          : wanted->is(Sort::pointer)      ? "problem.iterator_as_pointer"
                                           : "problem.iterator_as_value";
  if (given->is_iterator() && given->count == wanted->count &&
      given->element->plain == wanted->element)
    key = "problem.const_iterator";
  if (key != nullptr) refuse(value.place(), key, {quoted(value)});
}

// With <iostream>, std has a second toupper and tolower.
void Parser::refuse_two_versions(const Expr& argument) {
  if (argument.form != Form::overloads || argument.candidates.empty() || in_box()) return;
  const Procedure& named = *argument.candidates.front();
  const bool looks_in_std =
      argument.first == argument.last ? uses_std() : argument.first->is("std");
  if (named.token->in_library() && (named.name == "toupper" || named.name == "tolower") &&
      looks_in_std && find_member(std_, "cout") != nullptr)
    refuse(argument.place(), "problem.two_versions", {named.name});
}

// The real functions also take a wide text, a view or any type, so to them a 0 or braces say less.
bool Parser::may_mean_another_version(const Procedure& procedure, const Exprs& arguments) {
  Expr* const first = arguments.front();
  const bool has_braces = std::any_of(arguments.begin(), arguments.end(), [](const Expr* argument) {
    return argument->form == Form::braces;
  });
  if (belongs_to(procedure, "string")) {
    if (lists_word(" at erase insert operator= operator[] push_back replace reserve resize "
                   "substr ",
                   procedure.name) ||
        arguments.back()->type->is_number(Type::character))
      return false;
    return (is_null(first) && arguments.size() < 3) ||
           (first->form == Form::braces &&
            (first->items.empty() || procedure.name.ends_with("_with")));
  }
  if (procedure.record != nullptr) return has_braces && procedure.name == "value_or";
  const Record* const last = arguments.back()->type->record;
  // One of ranges wants a type that both sides turn into.
  if (procedure.is_instance)
    return procedure.scope->parent != std_ && procedure.scope->parent != c_library_ &&
           last != nullptr && !last->conversions.empty();
  return has_braces || (procedure.name.starts_with("sto") && is_null(first));
}

// {"a", "b"} makes one string, of the letters from the first text's start to the second's.
void Parser::refuse_texts_as_range(const Procedure& procedure, const Exprs& arguments) const {
  if (procedure.is_instance &&
      (belongs_to(procedure, "string") || belongs_to(procedure, "vector")) && trials_ == 0 &&
      arguments.size() == 2 && arguments[0]->is_text() && arguments[1]->is_text())
    refuse({*arguments[0]->first, *arguments[1]->last}, "fault.index.two_texts");
}

void Parser::hold_to_real_signature(const Procedure& procedure, Exprs& arguments) {
  if (arguments.empty() || peek().in_library()) return;
  const bool wants_one_type =
      procedure.record == nullptr && (find_builtin(procedure.name) != nullptr ||
                                      procedure.name == "minmax" || procedure.name == "replace");
  for (const Expr* argument : arguments) {
    if (wants_one_type) refuse_bit(*argument);
    for (const Expr* item :
         wants_one_type && argument->form == Form::braces ? argument->items : Exprs{})
      refuse_bit(*item);
    if (procedure.name == "sort" && is_vector_of_bool(argument->type))
      refuse(argument->place(), "unsupported.library", {"ranges::sort(vector<bool>)"});
    if ((procedure.name == "gcd" || procedure.name == "lcm") &&
        (argument->type->is_number(Type::boolean) || !argument->type->is(Sort::number)))
      refuse_conversion(*argument, number(Type::int32));
    if (procedure.name == "setfill" && !argument->type->is_number(Type::character) && !in_box())
      refuse_conversion(*argument, number(Type::character));
  }
  refuse_two_versions(*arguments.back());
  if (belongs_to(procedure, "string") && procedure.name == "operator=" && is_null(arguments[0]))
    refuse_conversion(*arguments[0], procedure.record->type);
  if (may_mean_another_version(procedure, arguments))
    refuse_unsure(arguments[0]->place(), "problem.ambiguous_call", {procedure.name});
  refuse_texts_as_range(procedure, arguments);
  if (!belongs_to(procedure, "vector") && !belongs_to(procedure, "array")) return;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!arguments[i]->names_only_a_value()) continue;
    const TypeRef type = arguments[i]->type;
    const TypeRef reference = types_.reference_to(type);
    if (procedure.makes_its_argument() ||
        (type->plain == procedure.parameters[i].type && !type->is_number(Type::ulong64)))
      arguments[i] = result_of(reference_to(arguments[i], reference), reference);
  }
}

bool Parser::is_bit(const Expr& value) {
  if (const Object* named = value.form == Form::variable ? value.variable : nullptr)
    return named->type->is_reference() && named->initial != nullptr &&
           named->initial->form == Form::refer && named->initial->a->form == Form::element &&
           is_bit(*named->initial->a);
  return value.form == Form::element && value.a->form == Form::member &&
         is_vector_of_bool(value.a->a->type);
}

// Where the handle would not turn into a bool by itself.
void Parser::refuse_bit(const Expr& value) const {
  if (is_bit(value) && !peek().in_library() && !in_box())
    refuse_unsure(value.place(), "problem.bit_as_value", {quoted(value)});
}

// The real left and hex are functions, so a compiler may take their addresses as values.
void Parser::refuse_manipulator(const Expr& value) const {
  if (value.form == Form::variable && is_library_type(value.type, "__setting"))
    refuse_unsure(value.place(), "problem.needs_arrows", {quoted(value)});
}

// A `const bool&` gets a copy, and a `bool&` nothing.
Expr* Parser::for_reference_to_bit(Expr* bit, TypeRef type) {
  if (!type->is(Sort::reference)) return bit;
  if (!type->element->is_const) refuse(bit->place(), "problem.reference_to_bit");
  return has_placeholder(type) ? bit : value_of(bit);
}

// `auto` would copy a handle, and through an iterator or a call there is no telling if this is one.
void Parser::refuse_copy_of_bit(TypeRef type, const Expr& value, const Token& where) const {
  const bool is_indirect = value.form == Form::referent
                               ? value.a->form == Form::call
                               : value.form == Form::element && value.a->type->is(Sort::pointer);
  if (has_bits_ && is_indirect && type->is(Sort::placeholder) &&
      value.type == number(Type::boolean))
    refuse(where, "unsupported.bit");
}

}  // namespace shmup::cpp
