// Where the real library is stricter than ours. Its iterators are no pointers, it takes elements by
// reference, and its vector<bool> gives a handle for each element.
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

bool belongs_to(const Procedure& procedure, std::string_view owner) {
  return procedure.record != nullptr && is_library_type(procedure.record->type, owner);
}

bool has_real_iterators(TypeRef container) {
  return is_library_type(container, "vector") || is_library_type(container, "string");
}

}  // namespace

bool Parser::is_iterator(const Expr& value) {
  const Expr* source = &value;
  for (int steps = 0; !source->is_iterator && steps < 8; ++steps) {
    const bool is_derived = source->form == Form::read || source->form == Form::retype ||
                            (source->form == Form::shifted && !source->flag);
    source = source->form == Form::variable ? source->variable->initial
             : is_derived                   ? source->a
                                            : nullptr;
    if (source == nullptr || !source->type->is(Sort::pointer)) return false;
  }
  return source->is_iterator;
}

bool Parser::gives_iterator(const Procedure& procedure, const Exprs& arguments) {
  if (!procedure.token->in_library() || !procedure.result->is(Sort::pointer)) return false;
  if (procedure.record != nullptr)
    return has_real_iterators(procedure.record->type) && procedure.name != "data" &&
           procedure.name != "c_str";
  const bool leads_into_another = procedure.name.find("copy") != std::string_view::npos ||
                                  procedure.name == "transform" || procedure.name == "move";
  return !arguments.empty() && !leads_into_another &&
         (is_iterator(*arguments[0]) || has_real_iterators(arguments[0]->type));
}

void Parser::hold_to_real_signature(const Procedure& procedure, Exprs& arguments) {
  // Wherever std's cout is known, so is a second toupper.
  if (const Expr* last = arguments.empty() ? nullptr : arguments.back();
      last != nullptr && last->form == Form::overloads && !last->first->is("::") && !in_box() &&
      (last->last->is("toupper") || last->last->is("tolower")) &&
      (last->first->is("std") ? find_member(std_, "cout") : lookup("cout")) != nullptr)
    refuse(last->place(), "problem.two_versions", {last->last->text});
  if (belongs_to(procedure, "string") && procedure.name == "operator=" &&
      match_standard(arguments[0], types_.simple(Sort::null)).is_viable())
    refuse_conversion(*arguments[0], procedure.record->type);
  if (arguments.empty() || !(belongs_to(procedure, "vector") || belongs_to(procedure, "array")) ||
      peek().in_library())
    return;
  const Expr& place = *arguments.front();
  const bool is_address =
      place.form == Form::address || (place.form == Form::shifted && place.flag);
  if ((procedure.name == "erase" || procedure.name == "insert") &&
      (is_address || !place.type->is(Sort::pointer)))
    refuse(place.place(), "problem.needs_iterator", {procedure.name, quoted(place)});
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
