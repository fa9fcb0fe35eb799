// What C++ lets be worked out before the program runs.
#include <algorithm>

#include "common/cpp/generate/generate.h"
#include "common/cpp/parse/checks/variable_uses.h"
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

const Procedure* call_that_varies(const VariableUses& uses) {
  for (const Procedure* called : uses.called) {
    if (!called->can_run_while_compiling()) return called;
  }
  return nullptr;
}

// Empty if there is nothing.
std::string_view never_constant_in(const Expr& value) {
  const VariableUses uses(value);
  if (const Procedure* called = call_that_varies(uses)) return called->name;
  for (const auto* used : {&uses.read, &uses.changed}) {
    for (const Object* named : *used) {
      if (named->is_static && named->type->is_numeric() && !named->type->is_const)
        return named->name;
    }
  }
  return {};
}

bool has_plain_member(TypeRef type) {
  const auto is_plain = [](const Field* field) { return !field->type->is(Sort::record); };
  return type->is(Sort::record) &&
         std::any_of(type->record->fields.begin(), type->record->fields.end(), is_plain);
}

bool can_be_constant(TypeRef type) {
  const Record* const record = type->record;
  return record == nullptr || record->is_library || record->is_closure || record->is_aggregate ||
         record->constructors.empty() ||
         std::any_of(record->constructors.begin(), record->constructors.end(),
                     std::mem_fn(&Procedure::is_constexpr));
}

}  // namespace

// Some compilers take a string that is short enough to need no memory of its own.
void Parser::check_constexpr_type(const Object& variable, const Expr& initial) const {
  if (!owns_memory(variable.type) || is_library_type(variable.type, "initializer_list") || in_box())
    return;
  const std::string type = spelling_of(variable.type->plain);
  if (variable.is_static && type.find("vector") == std::string::npos)
    refuse(*variable.token, "unsupported.word", {"constexpr " + type});
  if (!initial.has_effects || is_library_type(variable.type, "optional"))
    refuse_unsure(*variable.token, "problem.constexpr_grows", {variable.name, type});
  refuse(*variable.token, "problem.constexpr_grows", {variable.name, type});
}

// What keeps a value from being a constant; empty if nothing does. A plain const counts only when
// it is a whole number, though GCC lets a decimal one size an array.
std::string_view Parser::varying_part(const Expr& value, bool sizes_an_array) const {
  const VariableUses uses(value);
  if (const Procedure* called = call_that_varies(uses)) return called->name;
  // A member function has no body until its struct has ended.
  for (const Procedure* called : uses.called) {
    if (std::count(waiting_bodies_.begin(), waiting_bodies_.end(), called) > 0) return called->name;
  }
  for (const Object* named : uses.read) {
    if ((named->type->is(Sort::pointer) || has_plain_member(named->type)) && !named->is_constexpr)
      return named->name;
    if (named->type->is_numeric() && !named->is_constexpr &&
        (!named->type->is_const || (is_floating(named->type->number) && !sizes_an_array)))
      return named->name;
  }
  for (const Object* named : uses.read_in_part) {
    if (!named->is_constexpr && !named->type->is_reference() && !named->type->is_numeric())
      return named->name;
  }
  return {};
}

// Such a variable needs no capture.
bool Parser::is_usable_constant(const Object& named) const {
  return named.is_constant() || (named.type->is_const && named.type->is_integral() &&
                                 named.initial != nullptr && varying_part(*named.initial).empty());
}

// Where C++ asks for a constant, and not only for a value that can be worked out.
Cell Parser::required_constant(Expr* expression) {
  if (in_box() || peek().in_library()) return constant_value(expression);
  if (const std::string_view name = varying_part(*expression); !name.empty())
    refuse(expression->place(), "problem.not_constant", {name});
  if (const Expr* division = VariableUses(*expression).division_by_zero;
      division != nullptr && division->is_constant)
    refuse(division->place(), "problem.not_constant", {quoted(*division)});
  try {
    return constant_value(expression);
  } catch (Refusal& refusal) {
    // It may be on a path that is never taken, or be used for its address alone.
    if (refusal.message.key == "problem.not_constant")
      refusal.message = {"unsupported.constant", {quoted(*expression)}};
    throw;
  }
}

// It gets its value when the program starts. Here that is only tried, as far as it can be.
void Parser::check_constexpr_object(const Object& variable, const Expr& initial) {
  if (peek().in_library()) return;
  if (const std::string_view name = varying_part(initial); !name.empty())
    refuse(initial.place(), "problem.not_constant", {name});
  // A local has no address until its function runs, though a call may not keep the one it is given.
  for (const Object* named : VariableUses(initial).pointed_at) {
    const bool is_empty = named->type->record != nullptr && named->type->record->fields.empty() &&
                          initial.has_effects;
    if (!named->is_static && !is_empty && !in_box() &&
        (!named->is_constexpr || !initial.has_effects || variable.type->is(Sort::pointer) ||
         variable.type->is_reference()))
      refuse_unsure(initial.place(), "problem.not_constant", {named->name});
  }
  if (variable.type->is_reference() && initial.a->form == Form::temporary && !variable.is_static)
    refuse(initial.place(), "problem.not_constant", {quoted(initial)});
  const auto is_unchecked = [&](const Field* field) {
    return field->is_mutable || field->is_volatile || field->type->is_reference() ||
           (initial.has_effects && field->type->is(Sort::pointer) &&
            field->type->element->is(Sort::record));
  };
  const Record* const record = variable.type->record;
  if (variable.may_be_unset ||
      (record != nullptr && !record->is_library &&
       std::any_of(record->fields.begin(), record->fields.end(), is_unchecked)))
    refuse(*variable.token, "unsupported.constant", {variable.name});
  if (!initial.has_effects || variable.type->is_reference() || owns_memory(variable.type) ||
      checking_steps_ <= 0)
    return;
  try {
    compute_constant(unit_, initial, checking_steps_);
  } catch (const Refusal& refusal) {
    if (refusal.message.key == "problem.constant_fails") throw;
    // A function that it calls names a variable, though perhaps on a path that is not taken.
    if (refusal.message.key == "problem.not_constant" &&
        refusal.place.file == initial.first->file && refusal.place.end < variable.token->begin &&
        !in_box())
      refuse_unsure(refusal.place, "problem.not_constant", {refusal.message.details[0]});
  }
}

// GCC refuses one that no call could work out.
void Parser::check_constexpr_function(const Procedure& procedure) const {
  if (procedure.is_defaulted || procedure.token->in_library() || in_box()) return;
  for (const Parameter& parameter : procedure.parameters) {
    if (!can_be_constant(parameter.type))
      refuse(*procedure.token, "problem.never_constant",
             {procedure.name, spelling_of(parameter.type)});
  }
  if (!can_be_constant(procedure.result))
    refuse(*procedure.token, "problem.never_constant",
           {procedure.name, spelling_of(procedure.result)});
  for (const Stmt* statement : procedure.body->body) {
    const Expr* const value = statement->kind == Stmt::Kind::declaration
                                  ? statement->variable->initial
                                  : statement->value;
    if (const std::string_view name = value != nullptr ? never_constant_in(*value) : "";
        !name.empty())
      refuse(value->place(), "problem.never_constant", {procedure.name, name});
    if (!statement->body.empty() || statement->kind == Stmt::Kind::give_back) return;
  }
  if (!procedure.result->is(Sort::nothing)) refuse(*procedure.body->last, "problem.missing_return");
}

}  // namespace shmup::cpp
