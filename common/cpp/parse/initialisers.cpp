// The ways in which an object gets its first value.
#include <algorithm>
#include <cmath>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

// Whether a constant is the same number as a `type`. A float may round a double.
bool survives(const Expr& constant, Type type) {
  const Type from = constant.type->number;
  const Computed there = convert(constant.cell, from, type);
  if (is_floating(from))
    return is_floating(type) &&
           std::isinf(real_in(there.cell)) == std::isinf(real_in(constant.cell));
  const bool changes_sign =
      !is_floating(type) && is_unsigned(from) != is_unsigned(type) && whole_in(there.cell) < 0;
  return convert(there.cell, type, from).cell == constant.cell && !changes_sign &&
         (is_floating(type) || there.cell == constant.cell);
}

// A value of another type is no copy.
Procedures constructors_for_one(const Record& record) {
  Procedures others = record.constructors;
  std::erase_if(others, std::mem_fn(&Procedure::takes_own_kind));
  return others;
}

}  // namespace

// `T x;`. Null when that leaves everything unset.
Expr* Parser::default_value(TypeRef type, const Token& where) {
  if (!is_complete(type)) refuse(where, "problem.incomplete_type", {spelling_of(type)});
  if (type->is_scalar()) return nullptr;
  if (type->is(Sort::array)) {
    Expr* const each = type->count > 0 ? default_value(type->element, where) : nullptr;
    return each == nullptr ? nullptr : aggregate(type, {part(each, 0, type->count)}, false, false);
  }
  if (!type->is(Sort::record)) return aggregate(type, {}, true, false);
  Record& record = *type->record;
  if (record.is_closure && record.is_unassignable)
    refuse(where, "problem.needs_value", {where.text});
  note_made(record, where);
  if (!record.constructors.empty()) {
    Procedure* const constructor = best_match({record.constructors});
    if (constructor == nullptr) refuse(where, "problem.needs_arguments", {record.name});
    if (!constructor->is_defaulted) return construction(*constructor, {}, where);
    check_access(constructor->access, &record, *constructor->token, &where);
  }
  Exprs parts;
  bool has_gaps = false;
  const Nested as_its_constructor(*this, record.is_library ? nullptr : record.scope);
  for (Field* field : record.fields) {
    if (field->initialiser != nullptr) {
      parts.push_back(default_part(record, *field));
      continue;
    }
    if (field->type->is_reference() || (field->type->is_const && field->type->is_scalar()))
      refuse(where, "problem.needs_value", {field->name});
    Expr* const value = default_member(field->type, where);
    if (value != nullptr) parts.push_back(part(value, field->offset));
    has_gaps = has_gaps || value == nullptr;
  }
  return parts.empty() ? nullptr : aggregate(type, std::move(parts), false, has_gaps);
}

// A struct with no members has a cell, but needs no value.
Expr* Parser::default_member(TypeRef type, const Token& where) {
  const bool is_empty = type->is(Sort::record) && type->record->fields.empty();
  return is_empty ? zero_value(type, where) : default_value(type, where);
}

// `T()`: zero, but for what a constructor or a default value says.
Expr* Parser::zero_value(TypeRef type, const Token& where) {
  if (type->is_scalar() || type->is(Sort::nothing)) return constant(type, 0);
  if (type->is_reference()) refuse(where, "problem.needs_value", {spelling_of(type)});
  Expr* const value = default_value(type, where);
  if (value == nullptr) return aggregate(type, {}, true, false);
  const Expr* innermost = value;
  while (innermost->type->is(Sort::array)) innermost = innermost->items[0]->a;
  if (innermost->form == Form::construct) return value;
  value->flag = true;
  value->leaves_gaps = false;
  return value;
}

// `T x(arguments)`.
Expr* Parser::constructed(TypeRef type, Exprs arguments, Style style, const Token& where) {
  if (arguments.empty()) return zero_value(type, where);
  const Nested nested(*this);
  Expr* const only = arguments.size() == 1 ? arguments[0] : nullptr;
  if (type->is(Sort::array) && (only == nullptr || match(only, type->element).is_viable()))
    return whole_aggregate(type, {arguments, where, false});
  if (only != nullptr && (!type->is(Sort::record) || only->type->plain == type->plain)) {
    if (type->is_number(Type::boolean)) return truth_of(only);
    if (type->is_iterator() && style == Style::direct &&
        match(only, types_.pointer_to(type->element)).is_viable())
      return make(Form::retype, type->plain, converted(only, types_.pointer_to(type->element)));
    Procedure* const conversion =
        type->is_scalar() ? conversion_function(only, type->plain, style) : nullptr;
    return converted(conversion != nullptr ? call_conversion(*conversion, only, type) : only, type);
  }
  if (!type->is(Sort::record))
    refuse({where, previous()}, "problem.too_many_values", {spelling_of(type)});
  const Record& record = *type->record;
  if (!record.is_complete) refuse(where, "problem.incomplete_type", {record.name});
  // The real one could make its allocator of the braces too.
  if (is_library_type(type, "vector") && arguments.size() == 2 &&
      arguments[1]->form == Form::braces && arguments[1]->items.empty() &&
      !record.template_arguments[0]->is_scalar() && !in_box())
    refuse({where, previous()}, "problem.ambiguous_call", {record.name});
  const Call call{only != nullptr ? constructors_for_one(record) : record.constructors, nullptr,
                  arguments};
  Procedure* constructor = best_match(call);
  if (constructor == nullptr) {
    if (Procedure* const conversion =
            only != nullptr ? conversion_function(only, type->plain, style) : nullptr)
      return converted(call_of(*conversion, only, {}, where), type);
    if (only != nullptr && style == Style::direct && is_library_type(type, "optional"))
      return converted(constructed(record.template_arguments[0], arguments, style, where), type);
    if (arguments.size() == 2 && style == Style::direct && is_library_type(type, "pair")) {
      for (std::size_t i = 0; i < 2; ++i)
        arguments[i] = constructed(record.template_arguments[i], {arguments[i]}, style, where);
      return constructed(type, std::move(arguments), Style::copy, where);
    }
    if (only != nullptr && only->form == Form::braces) return from_braces(type, only, Style::copy);
    if (record.is_aggregate) return whole_aggregate(type, {arguments, where, false});
    if (call.candidates.empty())
      refuse({where, previous()}, "problem.too_many_values", {spelling_of(type->plain)});
    constructor = &resolved(call, record.name, {where, previous()});
  }
  if (style == Style::copy && constructor->is_explicit)
    refuse(where, "problem.is_explicit", {record.name});
  return construction(*constructor, std::move(arguments), where);
}

// Also for the function that sets a member to its default value.
Expr* Parser::construction(Procedure& constructor, Exprs arguments, const Token& where) {
  if (constructor.is_deleted) refuse(where, "problem.is_deleted", {constructor.name});
  check_access(constructor.access, constructor.record, *constructor.token, &where);
  if (constructor.is_constructor) note_made(*constructor.record, where);
  hold_to_real_arguments(constructor, arguments);
  if (is_library_type(constructor.record->type, "pair") && arguments.size() == 2)
    return pair_of(constructor.record->type, arguments, where);
  add_default_arguments(constructor, arguments, where);
  define(constructor, where);
  Expr* const node = with_items(make(Form::construct, constructor.record->type),
                                passed(constructor, nullptr, arguments));
  node->procedure = &constructor;
  node->leaves_gaps = constructor.leaves_gaps;
  node->keeps_self = constructor.body == nullptr || constructor.self->escapes;
  if (at_.call_first == nullptr) node->first = &where;
  return node;
}

// `T x{…}`.
Expr* Parser::from_braces(TypeRef type, Expr* braces, Style style) {
  const Nested nested(*this);
  type = type->plain;
  const Exprs& items = braces->items;
  const Token& where = *braces->first;
  const Record* const record = type->record;
  Expr* const only = items.size() == 1 ? items[0] : nullptr;
  if (record != nullptr && only != nullptr && only->type->plain == type &&
      list_constructor(*record, braces) == nullptr)
    return converted(only, type);
  if (is_library_type(type, "initializer_list"))
    return aggregate(type, {part(from_braces(record->fields[0]->type, braces, style), 0)}, false,
                     false);
  if (type->is(Sort::array) && only != nullptr && only->is_text() && type->element->is_numeric())
    return from_text(type, *only);
  if (type->is(Sort::array) || (record != nullptr && record->is_aggregate))
    return whole_aggregate(type, {items, where});
  const bool takes_empty_list = items.empty() && record != nullptr && !record->is_library &&
                                best_match({record->constructors}) == nullptr &&
                                list_constructor(*record, braces) != nullptr;
  if (items.empty() && !takes_empty_list) {
    // A pair is as explicit as its parts.
    for (const TypeRef made :
         is_library_type(type, "pair") ? record->template_arguments : TypeList{type}) {
      const Record* const own = made->record;
      const Procedure* const plain = own != nullptr ? best_match({own->constructors}) : nullptr;
      if (style == Style::copy && plain != nullptr && plain->is_explicit && !own->is_library)
        refuse(where, "problem.is_explicit", {own->name});
    }
    return zero_value(type, where);
  }
  if (type->is(Sort::list)) {
    Exprs values;
    for (Expr* item : items) values.push_back(listed_value(type->element, item));
    return with_items(make(Form::list, type), std::move(values));
  }
  if (record == nullptr) {
    if (only == nullptr) refuse(braces->place(), "problem.too_many_values", {spelling_of(type)});
    if (only->form == Form::braces && type->is_scalar())
      refuse(only->place(), "problem.unexpected", {"{"});
    if (style == Style::direct && type->is(Sort::enumeration) && type->enumeration->is_fixed &&
        only->type->is_integral())
      return explicit_cast(listed_value(number(type->number), only), type);
    return only->type->is(Sort::record) || type->is_iterator() ||
                   (style == Style::direct &&
                    (only->type->is(Sort::null) || only->type->is(Sort::callable)))
               ? constructed(type, items, style, where)
               : listed_value(type, only);
  }
  if (Procedure* const constructor = list_constructor(*record, braces)) {
    if (style == Style::copy && constructor->is_explicit)
      refuse(where, "problem.is_explicit", {record->name});
    Expr* const built = placed(construction(*constructor, {braces}, where), where);
    // The real one copies each element out of the list.
    if (is_library_type(type, "vector")) check_copy(*built, false, false);
    return built;
  }
  if (only != nullptr && only->form == Form::braces && only->items.size() == 1 &&
      only->items[0]->type->plain == type)
    return converted(only->items[0], type);
  // Any other inner braces are an argument, and never the whole object again.
  if (only != nullptr && only->form == Form::braces && !in_box() &&
      best_match({constructors_for_one(*record), nullptr, items}) == nullptr)
    refuse(only->place(), "problem.no_match", {record->name, spelling_of(only->type)});
  Expr* const built = constructed(type, items, style, where);
  if (is_library_type(type, "pair") || built->form == Form::construct)
    built->order = Order::forwards;
  if (built->form != Form::construct) return built;
  const bool takes_any_type = is_library_type(type, "optional");
  for (std::size_t i = 0;
       i < items.size() && i < built->procedure->parameters.size() && !takes_any_type; ++i) {
    if (const TypeRef wanted = built->procedure->parameters[i].type; wanted->is(Sort::number))
      listed_value(wanted, items[i]);
  }
  return built;
}

// Braces refuse a constant that would change. As in GCC, a variable may be narrowed.
Expr* Parser::listed_value(TypeRef type, Expr* value) {
  if (!type->is(Sort::number) || !value->type->is_arithmetic()) return converted(value, type);
  value = value_of(value);
  if (in_box()) return mended_cast(value, type->number);
  if (value->is_constant && !survives(*value, type->number) && varying_part(*value).empty())
    refuse(value->place(), "problem.narrowing", {quoted(*value), type_name(type->number)});
  return converted(value, type);
}

// `char name[8] = "Ace"`.
Expr* Parser::from_text(TypeRef array, const Expr& text) {
  const TypeRef letter = array->element->plain;
  const bool takes_text =
      letter->is(Sort::number) && letter->number != Type::boolean && bits_in(letter->number) == 8;
  if (!takes_text || !text.is_text()) refuse_conversion(text, array);
  const std::string& bytes = text.variable->text;
  if (array->count == unknown_count)
    array = types_.around(Sort::array, letter, std::ssize(bytes) + 1);
  if (std::ssize(bytes) >= array->count)
    refuse(text.place(), "problem.text_too_long",
           {std::to_string(bytes.size() + 1), spelling_of(array)});
  Exprs parts;
  for (const char byte : bytes)
    parts.push_back(
        part(constant(letter, convert(static_cast<Cell>(byte), Type::int64, letter->number).cell),
             std::ssize(parts)));
  return aggregate(array, std::move(parts), true, false);
}

}  // namespace shmup::cpp
