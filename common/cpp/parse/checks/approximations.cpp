// Where the machine only comes close to C++. What may follow from that is not called a mistake.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {

// A pointer that is made from a reference does not know the array that it may be in.
void Parser::note_pointer_use(bool& use) {
  if (peek().in_library() || in_box()) return;
  use = true;
  if (takes_address_of_reference_ && moves_pointers_)
    unit_.sources->unsure_of.insert(
        {"fault.index", "fault.index.before_start", "fault.index.past_end"});
}

// An argument or a result is built first and then moved into place, where C++ builds it there.
void Parser::note_moved_into_place(const Expr& value) {
  const auto may_lead_to_itself = [](const Field* field) {
    return field->type->is(Sort::pointer) || field->type->is_reference();
  };
  const Record* const record = value.type->record;
  if (value.keeps_self && record != nullptr && !record->is_library &&
      std::any_of(record->fields.begin(), record->fields.end(), may_lead_to_itself))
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
  if (whole->form == Form::variable && whole->variable->is_volatile)
    refuse(object.place(), "unsupported.type", {"volatile " + spelling_of(object.type) + "&"});
}

}  // namespace shmup::cpp
