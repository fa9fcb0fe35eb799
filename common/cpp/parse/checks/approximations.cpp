// Where the machine only comes close to C++. What may follow from that is not called a mistake.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

// Its member initialisers and its body name `this`, and not just to reach a member.
bool hands_this_over(const Procedure* constructor) {
  const Token* const end =
      constructor->body != nullptr ? constructor->body->last : constructor->definition;
  return constructor->definition != nullptr &&
         std::any_of(constructor->definition, end,
                     [](const Token& token) { return token.is("this") && !(&token)[1].is("->"); });
}

}  // namespace

// A pointer that is made from a reference does not know the array that it may be in.
void Parser::note_address_of(const Expr& object) {
  const bool is_reference =
      object.form == Form::referent ||
      (object.form == Form::variable && object.variable->type->is_reference());
  if (is_reference && !peek().in_library()) has_pointer_from_reference_ = true;
  // Nor does one from a string's iterator or its back() reach the zero after its letters.
  const bool is_letter =
      object.form == Form::element
          ? object.a->type->is_iterator() && object.a->type->count == string_iterator
          : library_call_giving(object, "back", "string") != nullptr;
  if (is_letter && !peek().in_library())
    unit_.sources->unsure_of.insert({"fault.index.unended_text", "fault.dangling.removed"});
}

void Parser::note_moved_pointer(const Expr& pointer) {
  if (!pointer.type->is(Sort::pointer) || pointer.type->is_iterator() || peek().in_library())
    return;
  const Token* name = pointer.first;
  while (name->is("(") || name->is("&")) ++name;
  moved_pointers_.emplace(name->text);
}

void Parser::note_pointers_that_lost_their_arrays() {
  if (has_pointer_from_reference_) unit_.sources->unsure_pointers = std::move(moved_pointers_);
}

// An argument or a result is built first and then moved into place, where C++ builds it there.
void Parser::note_moved_into_place(const Expr& value) {
  const Record* const record = value.type->record;
  if (!value.keeps_self || record == nullptr || record->is_library) return;
  const auto may_lead_to_itself = [](const Field* field) {
    return field->type->is(Sort::pointer) || field->type->is_reference() ||
           field->type->is(Sort::callable) || is_library_type(field->type, "span");
  };
  if (std::any_of(record->fields.begin(), record->fields.end(), may_lead_to_itself) ||
      std::any_of(record->constructors.begin(), record->constructors.end(), hands_this_over))
    unit_.sources->unsure_of.insert("fault.dangling.scope");
}

// In braces, C++ keeps a temporary for as long as the member that refers to it.
void Parser::note_member_value(const Expr& value) {
  if (value.form == Form::refer && value.a->form == Form::temporary)
    unit_.sources->unsure_of.insert("fault.dangling.scope");
}

// A type does not say that it is volatile, so no pointer or reference could.
void Parser::refuse_volatile(const Expr& object) const {
  const Expr* whole = &object;
  while (whole->form == Form::element || whole->form == Form::update || whole->form == Form::assign)
    whole = whole->a;
  if (whole->field != nullptr ? whole->field->is_volatile
                              : whole->form == Form::variable && whole->variable->is_volatile)
    refuse(object.place(), "unsupported.type", {"volatile " + spelling_of(object.type) + "&"});
}

}  // namespace shmup::cpp
