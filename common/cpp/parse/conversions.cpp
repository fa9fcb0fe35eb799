// Turning an expression into the type that its place needs.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {

// Reads an object, and makes a pointer of an array or a function.
Expr* Parser::value_of(Expr* expression) {
  const TypeRef type = expression->type->plain;
  if (expression->form == Form::overloads) return address_of_procedure(expression, nullptr);
  if (type->is(Sort::unresolved))
    refuse(expression->place(), "problem.unexpected", {expression->first->text});
  if (type->is(Sort::nothing))
    refuse(expression->place(), "problem.has_no_value", {quoted(*expression)});
  if (type->is(Sort::array)) {
    mark_escape(expression = materialised(expression));
    return make(Form::decay, types_.decayed(expression->type), expression);
  }
  if (!expression->is_object()) return expression;
  if (expression->form == Form::member && expression->flag &&
      expression->a->form == Form::temporary)
    return expression->a->a;
  if (!type->is_scalar()) return copy_of(expression);
  if (type->is(Sort::null) && !expression->has_effects) return constant(type, 0);

  Expr* value = nullptr;
  const Expr* object = expression;
  while (object->form == Form::member && object->a->type->plain == type) object = object->a;
  if (object->form == Form::temporary) return object->a;
  if (object->form == Form::referent) value = picked_number(object->a);
  if (object->form == Form::choose) {
    Expr* const if_true = value_of(object->b);
    value = choice(object->a, if_true, value_of(object->c));
  }
  if (value == nullptr) value = make(Form::read, type, expression);
  if (object->variable != nullptr && object->variable->is_constant()) {
    value->is_constant = true;
    value->cell = object->variable->initial->cell;
  }
  value->bracketed = expression->bracketed;
  value->first = expression->first;
  value->last = expression->last;
  return value;
}

bool Parser::may_move(const Expr& source) {
  return source.category != Category::lvalue && !source.type->is_const &&
         (source.type->record == nullptr || !source.type->record->lacks_move);
}

// As cells, which is all or nothing.
bool Parser::is_moved(const Expr& source) {
  return may_move(source) &&
         (source.type->record == nullptr || !source.type->record->is_never_moved);
}

Expr* Parser::copy_of(Expr* object) {
  const TypeRef type = object->type->plain;
  if (!is_complete(type)) refuse(object->place(), "problem.incomplete_type", {spelling_of(type)});
  check_copy(*object, may_move(*object), false);
  if (const Record* record = type->record; record != nullptr && !record->is_library) {
    Call call{.arguments = {object}};
    std::copy_if(record->constructors.begin(), record->constructors.end(),
                 std::back_inserter(call.candidates), std::mem_fn(&Procedure::takes_own_kind));
    Procedure* const own =
        call.candidates.empty() ? nullptr : &resolved(call, record->name, object->place());
    if (own != nullptr && !own->is_defaulted) return construction(*own, {object}, *object->first);
    if (own != nullptr) bound(object, own->parameters[0].type);
  }
  if (type->is(Sort::record) && type->record->copies_itself)
    return construction(memberwise_copy(*type->record, false, may_move(*object), *object->first),
                        {object}, *object->first);
  Expr* const copy = make(Form::read, type, object);
  copy->flag = is_moved(*object);
  return copy;
}

// For an array, which has no constructor.
Expr* Parser::copy_of_cells(Expr* object, TypeRef type) {
  const TypeRef element = without_ranks(type);
  if (element->is(Sort::record) && element->record->copies_itself)
    refuse(object->place(), "unsupported.own_copy", {element->record->name});
  return make(Form::read, type, object);
}

// As a condition needs it.
Expr* Parser::truth_of(Expr* expression) {
  const TypeRef truth = number(Type::boolean);
  if (expression->type->is(Sort::callable))
    return as_number(
        make(Form::read, number(Type::uint64),
             viewed_as(materialised(expression), number(Type::uint64), Category::lvalue)),
        truth);
  if (expression->type->is(Sort::null)) return as_number(position_of(value_of(expression)), truth);
  if (const TypeRef base = base_of(expression->type)) expression = as_base(expression, base);
  if (Procedure* const conversion = conversion_function(expression, truth, Style::direct))
    expression = call_conversion(*conversion, expression, truth);
  return converted(expression, truth);
}

// For its effects alone. An object that it makes still has to end.
Expr* Parser::discarded(Expr* expression) {
  if (expression->form == Form::overloads) refuse_bare_function(*expression, true);
  if (expression->type->is(Sort::unresolved)) value_of(expression);
  return expression->is_object() || !owns_memory(expression->type) ? expression
                                                                   : materialised(expression);
}

// `value` is a number or an enumerator.
Expr* Parser::as_number(Expr* value, TypeRef type) {
  if (value->type == type) return value;
  Expr* const node = make(Form::convert, type, value);
  node->op = Op::convert;
  const Computed computed = convert(value->cell, value->type->number, type->number);
  node->is_constant = value->is_constant && computed.ok();
  node->cell = computed.cell;
  return node;
}

// As `type x = expression;` does it.
Expr* Parser::converted(Expr* expression, TypeRef type) {
  if (type->is_reference()) return reference_to(bound(expression, type), type);
  type = type->plain;
  if (expression->type == type && !expression->is_object() && is_complete(type)) return expression;
  if (expression->form == Form::braces) return from_braces(type, expression, Style::copy);
  if (type->is(Sort::array)) return from_text(type, *expression);
  if (expression->form == Form::overloads && type->is(Sort::record) && !in_box() &&
      match(expression, type).is_viable())
    return converted_by_user(expression, type);
  if (expression->form == Form::overloads) {
    const bool wants_function = type->is(Sort::callable) ||
                                (type->is(Sort::pointer) && type->element->is(Sort::function)) ||
                                (type->is_number(Type::boolean) && is_own_function(*expression));
    if (!wants_function) refuse_bare_function(*expression, type->is_number(Type::boolean));
    expression = address_of_procedure(
        expression,
        !type->is(Sort::callable) && procedure_of_type(*expression, type->element) != nullptr
            ? type->element
            : nullptr);
  }
  if (!match_standard(expression, type).is_viable()) return converted_by_user(expression, type);
  Expr* const value = value_of(expression);
  if (value->type == type) return value;
  if (type->is_numeric())
    return as_number(value->type->is_numeric() ? value : position_of(value), type);
  if (!value->type->is(Sort::pointer))
    return value->has_effects ? make(Form::sequence, type, value, constant(type, 0))
                              : constant(type, 0);
  if (value->type->element->is_const && !type->element->is_const) unit_.exposes_text = true;
  const bool forgets_type =
      type->element->is(Sort::nothing) && !value->type->element->is(Sort::nothing);
  return forgets_type ? make(Form::address, type, position_of(value))
                      : make(Form::retype, type, value);
}

Expr* Parser::converted_by_user(Expr* expression, TypeRef type) {
  const Nested nested(*this);
  if (type->is(Sort::nothing) || !match(expression, type).is_viable())
    refuse_conversion(*expression, type);
  if (type->is(Sort::callable)) {
    if (expression->type->is(Sort::null) || expression->type->is_numeric())
      return zero_value(type, *expression->first);
    if (const Record* record = expression->type->record; record != nullptr && record->copies_itself)
      refuse(expression->place(), "unsupported.own_copy", {record->name});
    const bool may_be_empty =
        expression->form != Form::procedure && !expression->type->is(Sort::record);
    Procedure* const caller = forwarder(type->element, expression->type->plain, true, *expression);
    // It is used twice below, so it goes into a variable first.
    if (may_be_empty && (expression->has_effects || !expression->is_object())) {
      const Call call{
          find_in_library(std_, "__as_function")->procedures, nullptr, {expression}, {type}};
      return call_of(*best_match(call), nullptr, call.arguments, *expression->first);
    }
    Expr* const callable = make(Form::callable, type, value_of(expression));
    callable->procedure = caller;
    return may_be_empty
               ? choice(truth_of(expression), callable, zero_value(type, *expression->first))
               : callable;
  }
  Procedure* const conversion = conversion_function(expression, type, Style::copy);
  if (Procedure* const constructor = converting_constructor(expression, type)) {
    if (conversion != nullptr)
      refuse_unsure(expression->place(), "problem.ambiguous_call", {constructor->name});
    Expr* const built = construction(*constructor, {expression}, *expression->first);
    built->last = expression->last;
    return built;
  }
  if (conversion != nullptr) return converted(call_conversion(*conversion, expression, type), type);
  if (type->is_number(Type::boolean)) return truth_of(plain_operand(expression));
  Expr* const pointer = make(Form::procedure, type);
  Procedure*& function = lambda_functions_[{expression->type->plain, type}];
  if (function == nullptr)
    function = forwarder(type->element, expression->type->plain, false, *expression);
  pointer->procedure = function;
  pointer->first = expression->first;
  pointer->last = expression->last;
  return after_effects_of(expression, pointer);
}

// Matching takes the first of two that suit equally well, but they cannot be used.
Expr* Parser::call_conversion(Procedure& conversion, Expr* object, TypeRef wanted) {
  const auto rank_of = [&](const Procedure* one) {
    Expr result{.form = Form::call, .type = one->result->unreferenced()};
    return match_standard(&result, wanted->plain).rank;
  };
  for (const Procedure* rival : conversion.record->conversions) {
    if (rival != &conversion && !rival->is_explicit && rival->self_type == conversion.self_type &&
        rank_of(rival) == rank_of(&conversion))
      refuse_unsure(object->place(), "problem.ambiguous_call", {"operator " + spelling_of(wanted)});
  }
  return call_of(conversion, object, {}, *object->first);
}

// The object that a reference is to be bound to.
Expr* Parser::bound(Expr* expression, TypeRef reference) {
  const TypeRef type = reference->element;
  if (expression->form == Form::braces && expression->items.size() == 1 &&
      differ_only_in_const(expression->items[0]->type, type))
    expression = expression->items[0];
  expression = as_base(expression, type);
  if (expression->type->plain != type->plain) {
    Procedure* const conversion = conversion_function(expression, type->plain, Style::copy);
    if (conversion != nullptr && conversion->result->is_reference())
      expression = call_of(*conversion, expression, {}, *expression->first);
  } else if (expression->form == Form::constant && expression->variable != nullptr && !in_box()) {
    refuse(expression->place(), "problem.not_captured", {expression->variable->name});
  }
  if (type->is_const && type->is(Sort::pointer) && expression->type->is(Sort::pointer) &&
      expression->category == Category::lvalue &&
      match_standard(expression, type->plain).rank == Match::Rank::exact)
    expression = viewed_as(expression, type, Category::lvalue);
  const bool needs_variable = reference->is(Sort::reference) && !type->is_const;
  if (expression->type->plain == type->plain) {
    if (expression->type->is_const && !type->is_const)
      refuse(expression->place(), "problem.binds_const",
             {quoted(*expression), spelling_of(reference)});
    if (expression->category == Category::lvalue && reference->is(Sort::rvalue_reference))
      refuse_conversion(*expression, reference);
    if (expression->category == Category::lvalue) refuse_volatile(*expression);
    if (expression->category == Category::lvalue || !needs_variable)
      return materialised(expression);
  }
  if (needs_variable && is_library_type(expression->type, "__bit"))
    refuse(expression->place(), "problem.reference_to_bit");
  if (needs_variable)
    refuse(expression->place(), "problem.binds_value",
           {quoted(*expression), spelling_of(reference), spelling_of(type)});
  return materialised(converted(expression, type));
}

// With no type wanted, the name must be that of one function.
Expr* Parser::address_of_procedure(Expr* overloads, TypeRef wanted) {
  Procedure* const procedure = procedure_of_type(*overloads, wanted);
  if (procedure == nullptr) refuse_bare_function(*overloads, overloads->first->is("&"));
  if (procedure->is_deleted) refuse(overloads->place(), "problem.is_deleted", {procedure->name});
  if (procedure->is_variadic) refuse_bare_function(*overloads, true);
  if (procedure->gives_const) refuse(overloads->place(), "unsupported.type", {"const …(…)"});
  check_access(procedure->access, procedure->record, *overloads->last);
  define(*procedure, *overloads->first);
  Expr* const pointer =
      make(Form::procedure,
           types_.pointer_to(function_type(procedure->result, procedure->parameters, false)));
  if (has_placeholder(pointer->type))
    refuse(overloads->place(), "problem.cannot_deduce", {procedure->name});
  pointer->procedure = procedure;
  pointer->first = overloads->first;
  pointer->last = overloads->last;
  return pointer;
}

// Always a node of its own, so that a cast has its own place.
Expr* Parser::explicit_cast(Expr* expression, TypeRef type, bool is_static) {
  if (has_placeholder(type)) refuse(expression->place(), "problem.unknown_type", {"auto"});
  if (type->is(Sort::array))
    refuse(expression->place(), "unsupported.word", {"(" + spelling_of(type) + ")"});
  if (type->is(Sort::enumeration) && !type->enumeration->is_fixed &&
      at_.scope == type->enumeration->scope)
    refuse(expression->place(), "problem.incomplete_type", {spelling_of(type)});
  if (expression->form == Form::overloads &&
      (type->is(Sort::nothing) || (type->is(Sort::pointer) && !in_box() &&
                                   procedure_of_type(*expression, nullptr) != nullptr)))
    expression = value_of(expression);
  if (expression->form == Form::overloads && type->is_integral() && bits_in(type->number) == 64)
    refuse_bare_function(*expression, !is_static);
  // While compiling, GCC knows which objects are const, and the machine does not.
  const TypeRef source = type->is_reference() ? expression->type : expression->type->element;
  if (source != nullptr && source->is_const && type->element != nullptr &&
      !type->element->is_const && at_.procedure != nullptr && at_.procedure->is_constexpr &&
      !peek().in_library())
    refuse(expression->place(), "unsupported.word", {"constexpr … const_cast"});
  if (type->is(Sort::nothing))
    return make(Form::sequence, type->plain, discarded(expression),
                zero_value(type, *expression->first));
  if (type->is_reference()) {
    expression = as_base(expression, type->element);
    const bool needs_variable = is_static && type->is(Sort::reference) && !type->element->is_const;
    const bool is_same =
        (needs_variable ? expression->category == Category::lvalue : expression->is_object()) &&
        expression->type->plain == type->element->plain;
    if (!is_same && (expression->is_object() || expression->form == Form::overloads) &&
        !is_static && (!type->element->is_const || !match(expression, type).is_viable()))
      refuse(expression->place(), "unsupported.pointer_cast", {spelling_of(type)});
    return viewed_as(is_same ? expression : bound(expression, type), type->element,
                     type->is(Sort::reference) ? Category::lvalue : Category::xvalue);
  }
  if (type->is_const && type->is(Sort::record))
    return const_value(explicit_cast(expression, type->plain));
  type = type->plain;
  const bool has_iterator =
      tells_iterators_apart() && (type->is_iterator() || expression->type->is_iterator());
  if (!type->is_scalar() || has_iterator ||
      !(expression->type->is_scalar() || expression->type->is(Sort::array)))
    return constructed(type, {expression}, Style::direct, *expression->first);
  Expr* value = value_of(expression);
  if (type->is_number(Type::boolean) && value->type->is_pointer_like()) value = truth_of(value);
  if (type->is_numeric() && value->type->is_numeric()) {
    if (value->type != type) return as_number(value, type);
    Expr* const same = make(Form::convert, type, value);
    same->op = Op::convert;
    same->is_constant = value->is_constant;
    same->cell = value->cell;
    return same;
  }
  if (match_standard(value, type).is_viable()) return converted(value, type);
  if (type->is(Sort::pointer) && value->type->is(Sort::pointer) &&
      type->element->plain == value->type->element->plain) {
    if (!peek().in_library()) unit_.exposes_text = true;
    return make(Form::retype, type, value);
  }
  if (type->is(Sort::pointer) && value->form == Form::constant && value->cell == 0 && !is_static)
    return constant(type, 0);
  const bool involves_real = (type->is_numeric() && is_floating(type->number)) ||
                             (value->type->is_numeric() && is_floating(value->type->number));
  const bool is_from_void =
      value->type->is(Sort::pointer) && value->type->element->is(Sort::nothing);
  if (involves_real || (is_static && !is_from_void)) refuse_conversion(*value, type);
  refuse(expression->place(), "unsupported.pointer_cast", {spelling_of(type)});
}

void Parser::refuse_conversion(const Expr& expression, TypeRef type) const {
  if (expression.type->is(Sort::nothing) && expression.first->in_library())
    refuse(expression.place(), "problem.gives_no_answer");
  if (expression.type->is(Sort::nothing))
    refuse(expression.place(), "problem.has_no_value", {quoted(expression)});
  if (inherits(expression.type, type))
    refuse(expression.place(), "problem.copies_stream", {quoted(expression)});
  if (base_of(expression.type) != nullptr && !is_stream(type->unreferenced()))
    refuse(expression.place(), "problem.stream_as_text", {quoted(expression)});
  if (type->is_scalar()) refuse_manipulator(expression);
  refuse_iterator(expression, type);
  refuse(expression.place(), "problem.wrong_type",
         {quoted(expression), spelling_of(expression.type->plain), spelling_of(type)});
}

}  // namespace shmup::cpp
