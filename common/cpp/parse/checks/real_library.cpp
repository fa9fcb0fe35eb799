// Where the real library is stricter than ours. Its iterators are no pointers, it takes elements by
// reference, and some of its functions have more versions.
#include <algorithm>

#include "common/cpp/library/builtins.h"
#include "common/cpp/parse/parser.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

bool belongs_to(const Procedure& procedure, std::string_view owner) {
  return procedure.record != nullptr && is_library_type(procedure.record->type, owner);
}

bool is_of_ranges(const Procedure& procedure) {
  const Scope* const space = procedure.scope->parent;
  return procedure.is_instance && procedure.record == nullptr && space->parent != nullptr &&
         space->parent->name == "std";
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

// The other operand says what the iterator was taken for.
void Parser::refuse_iterator_beside(const Expr& operand, Op op, Expr* other) {
  if (!operand.type->is_iterator()) return refuse_iterator(operand, other->type);
  const TypeRef type = types_.decayed(other->type);
  if (is_null(other) && (op == Op::equal || op == Op::not_equal))
    refuse_iterator(operand, number(Type::boolean));
  const bool is_position = type->is_iterator() || is_library_type(type, "__backwards");
  if (type->is(Sort::pointer) ? !is_position : !is_position && !is_sum(op) && !is_null(other))
    refuse_iterator(operand, type->is(Sort::pointer) ? type : number(Type::int32));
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
        (arguments.back()->type->is_number(Type::character) &&
         procedure.name.find("find") == std::string_view::npos))
      return false;
    return (is_null(first) && arguments.size() < 3) ||
           (first->form == Form::braces &&
            (first->items.empty() || procedure.name.ends_with("_with")));
  }
  if (procedure.record != nullptr) return false;
  const Record* const last = arguments.back()->type->record;
  // One of ranges wants a type that both sides turn into.
  if (procedure.is_instance)
    return is_of_ranges(procedure) && last != nullptr && !last->conversions.empty();
  return has_braces || (procedure.name.starts_with("sto") && is_null(first));
}

// Ours convert a value first, where the real ones may hand it to an element's own operator=.
void Parser::refuse_own_assignment_in(const Record& holder, const Token& use) {
  for (const TypeRef held : holder.template_arguments) {
    const Symbol* const own = held->record != nullptr && !held->record->is_library
                                  ? find_member(held->record->scope, "operator=")
                                  : nullptr;
    if (own != nullptr && !std::all_of(own->procedures.begin(), own->procedures.end(),
                                       std::mem_fn(&Procedure::takes_own_kind)))
      refuse(use, "unsupported.own_copy", {held->record->name});
  }
}

// Ours often take a value where the real ones take a reference, which needs more of a constant.
void Parser::pass_as_real_one_does(const Procedure& procedure, Exprs& arguments) {
  const bool forwards =
      procedure.makes_its_argument() || belongs_to(procedure, "pair") ||
      belongs_to(procedure, "optional") ||
      (procedure.is_instance && lists_word(" exchange make_optional make_pair ", procedure.name));
  const bool takes_elements = belongs_to(procedure, "vector");
  for (std::size_t i = 0; i < arguments.size() && (forwards || takes_elements); ++i) {
    Expr*& argument = arguments[i];
    const bool is_uncaptured = argument->form == Form::constant && argument->variable != nullptr;
    if (!is_uncaptured && !argument->names_only_a_value()) continue;
    // GCC may work a pair or an optional out beforehand.
    if (!is_uncaptured && forwards && !procedure.makes_its_argument())
      unit_.sources->unsure_of.insert("problem.only_a_value");
    const TypeRef type = argument->type;
    const bool is_count = type->is_number(Type::ulong64);
    if (!forwards && (is_count || type->plain != procedure.parameters[i].type)) continue;
    const TypeRef reference = types_.reference_to(types_.constant(type));
    argument = result_of(reference_to(bound(argument, reference), reference), reference);
  }
}

// For constructors as well as functions.
void Parser::hold_to_real_arguments(const Procedure& procedure, Exprs& arguments) {
  if (peek().in_library()) return;
  pass_as_real_one_does(procedure, arguments);
  if (!procedure.is_instance) return;
  if (procedure.name == "assign") refuse_own_assignment_in(*procedure.record, previous());
  // {"a", "b"} makes one string, of the letters from the first text's start to the second's.
  if ((belongs_to(procedure, "string") || belongs_to(procedure, "vector")) &&
      arguments.size() == 2 && arguments[0]->is_text() && arguments[1]->is_text()) {
    const Token* const last = arguments[1]->last;
    arguments[0] = call_of(*find_in_library(std_, "__two_texts")->procedures[0], nullptr, {},
                           *arguments[0]->first);
    arguments[0]->last = last;
  }
  // GCC 12 takes the truth of the other optional, and later versions that of its value.
  if (belongs_to(procedure, "optional") && procedure.is_constructor &&
      procedure.record->template_arguments[0]->is_number(Type::boolean))
    refuse(arguments[0]->place(), "unsupported.library", {"optional<bool>(optional<…>)"});
}

void Parser::hold_to_real_signature(const Procedure& procedure, Exprs& arguments) {
  if (arguments.empty() || peek().in_library()) return;
  for (const Expr* argument : arguments) {
    if ((procedure.name == "gcd" || procedure.name == "lcm") &&
        (argument->type->is_number(Type::boolean) || !argument->type->is(Sort::number)))
      refuse_conversion(*argument, number(Type::int32));
    if (procedure.name == "setfill" && !argument->type->is_number(Type::character) && !in_box())
      refuse_conversion(*argument, number(Type::character));
  }
  // Those of ranges cannot move through a handle, and give no position in a temporary.
  const Expr& range = *arguments[0];
  if (is_of_ranges(procedure) &&
      ((is_vector_of_bool(range.type) &&
        lists_word(" fill reverse sort stable_sort ", procedure.name)) ||
       (range.category != Category::lvalue && !is_library_type(range.type, "span") &&
        lists_word(" find find_if max_element min_element ", procedure.name))))
    refuse(range.place(), "unsupported.library",
           {"ranges::" + std::string(procedure.name) + "(" + quoted(range) + ")"});
  if (procedure.name == "value_or" && !match(arguments[0], procedure.result).is_viable())
    refuse_conversion(*arguments[0], procedure.result);
  refuse_two_versions(*arguments.back());
  if (belongs_to(procedure, "string") && procedure.name == "operator=" && is_null(arguments[0]))
    refuse_conversion(*arguments[0], procedure.record->type);
  if (may_mean_another_version(procedure, arguments))
    refuse_unsure(arguments[0]->place(), "problem.ambiguous_call", {procedure.name});
  hold_to_real_arguments(procedure, arguments);
}

// The real left and hex are functions, so a compiler may take their addresses as values.
void Parser::refuse_manipulator(const Expr& value) const {
  if (value.form == Form::variable && is_library_type(value.type, "__setting"))
    refuse_unsure(value.place(), "problem.needs_arrows", {quoted(value)});
}

}  // namespace shmup::cpp
