// The real vector<bool> gives a handle for each element, where ours gives a plain bool.
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {

bool Parser::is_bit(const Expr& value) {
  return value.form == Form::element && value.a->form == Form::member &&
         is_vector_of_bool(value.a->a->type);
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
