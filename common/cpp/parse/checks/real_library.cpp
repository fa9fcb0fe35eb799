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

bool Parser::names_iterator(const Name& name) {
  return name.text.ends_with("iterator") && !name.token->in_library() &&
         name.type->is(Sort::pointer) && name.qualifier != nullptr &&
         name.qualifier->record != nullptr && has_real_iterators(name.qualifier->record->type);
}

// An address, an array, data(), or a variable that was declared with a *.
bool Parser::is_plain_pointer(const Expr& value) {
  const Expr& source = value.form == Form::read ? *value.a : value;
  if (source.form == Form::address || (source.form == Form::shifted && source.flag) ||
      source.type->is(Sort::array))
    return true;
  if (source.form == Form::variable)
    return source.type->is(Sort::pointer) && source.variable->token->is(source.variable->name) &&
           source.variable->token[-1].is("*");
  return source.form == Form::decay && source.last->is(")") && source.last[-2].is("data");
}

bool Parser::is_iterator(const Expr& value) {
  const Expr* source = &value;
  for (int steps = 0; !source->is_iterator && steps < 8; ++steps) {
    if (source->form == Form::variable && source->variable->is_iterator) return true;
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
  const bool gives_something_else = procedure.name.find("copy") != std::string_view::npos ||
                                    procedure.name == "transform" ||
                                    procedure.name == "accumulate" || procedure.name == "move";
  return !arguments.empty() && !gives_something_else &&
         (is_iterator(*arguments[0]) || has_real_iterators(arguments[0]->type));
}

// `name` is where what takes the value was declared.
void Parser::refuse_iterator_in_pointer(const Token* name, const Expr& value) const {
  if (name == nullptr || name->in_library() || in_box()) return;
  const Expr& given =
      value.form == Form::braces && value.items.size() == 1 ? *value.items[0] : value;
  // An iterator's own type is a pointer here, so only the spelling tells them apart.
  const bool is_array_parameter = name[1].is("[") && name[2].is("]") && &given == &value;
  if (is_iterator(given) && (name[name[-1].is("const") ? -2 : -1].is("*") || is_array_parameter))
    refuse(given.place(), "problem.iterator_as_pointer", {quoted(given)});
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

void Parser::hold_to_real_signature(const Procedure& procedure, Exprs& arguments) {
  if (arguments.empty() || peek().in_library()) return;
  for (const Expr* argument : arguments) {
    if ((procedure.name == "gcd" || procedure.name == "lcm") &&
        argument->type->is_number(Type::boolean))
      refuse_conversion(*argument, number(Type::int32));
  }
  refuse_two_versions(*arguments.back());
  if (belongs_to(procedure, "string") && procedure.name == "operator=" && is_null(arguments[0]))
    refuse_conversion(*arguments[0], procedure.record->type);
  if (!belongs_to(procedure, "vector") && !belongs_to(procedure, "array")) return;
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
