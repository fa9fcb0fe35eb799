// Giving an array or a plain struct its members in order. Inner braces may be left out.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

bool is_all_zero(const Expr& value) {
  return value.form == Form::aggregate ? value.flag && value.items.empty()
                                       : value.form == Form::constant && value.cell == 0;
}

}  // namespace

Expr* Parser::whole_aggregate(TypeRef type, Items items) {
  if (type->is(Sort::record) && !type->record->is_complete)
    refuse(items.where, "problem.incomplete_type", {spelling_of(type)});
  Expr* const value = type->is(Sort::array) ? array_from(type, items) : struct_from(type, items);
  if (items.next == items.all.size()) return value;
  const Expr& extra = *items.all[items.next];
  if (extra.form != Form::part || !type->is(Sort::record))
    refuse(extra.place(), "problem.too_many_values", {spelling_of(type)});
  const Token& name = extra.first[1];
  if (find_member(type->record->scope, name.text) == nullptr) refuse_unknown_member(type, name);
  refuse(name, "problem.member_order", {name.text, type->record->name});
}

// What a list does not reach is given {}.
Expr* Parser::left_out(TypeRef type, const Token& where) {
  const bool is_aggregate = (type->is(Sort::array) && is_complete(type)) ||
                            (type->is(Sort::record) && type->record->is_aggregate);
  return is_aggregate ? whole_aggregate(type, {{}, where}) : zero_value(type, where);
}

Expr* Parser::struct_from(TypeRef type, Items& items) {
  Record& record = *type->record;
  note_made(record, items.where);
  Exprs parts;
  bool is_zeroed = record.fields.empty();
  for (Field* field : record.fields) {
    Expr* const item = items.next < items.all.size() ? items.all[items.next] : nullptr;
    if (item != nullptr && item->form != Form::part) {
      parts.push_back(part(next_member(field->type, items), field->offset));
    } else if (item != nullptr && item->first[1].is(field->name)) {
      const Exprs value = {item->a};
      Items named{value, items.where};
      parts.push_back(part(next_member(field->type, named), field->offset));
      ++items.next;
    } else if (field->initialiser != nullptr) {
      parts.push_back(default_part(record, *field));
    } else {
      if (field->type->is_reference()) refuse(items.where, "problem.needs_value", {field->name});
      Expr* const zero = left_out(field->type, items.where);
      if (!is_all_zero(*zero)) parts.push_back(part(zero, field->offset));
      is_zeroed = is_zeroed || is_all_zero(*zero);
    }
    if (field->type->is_reference() && items.in_braces) note_member_value(*parts.back()->a);
  }
  return aggregate(type, std::move(parts), is_zeroed, false);
}

Expr* Parser::array_from(TypeRef type, Items& items) {
  const TypeRef element = type->element->plain;
  const std::int64_t stride = cells_in(element);
  const bool is_open = type->count == unknown_count;
  Exprs parts;
  while (items.next < items.all.size() && (is_open || std::ssize(parts) < type->count))
    parts.push_back(part(next_member(element, items), std::ssize(parts) * stride));
  const std::int64_t given = std::ssize(parts);
  if (is_open && given == 0) refuse_unsure(items.where, "problem.array_size", {"0"});
  if (is_open) type = types_.around(Sort::array, element, given);
  Expr* const rest = given < type->count ? left_out(element, items.where) : nullptr;
  if (rest != nullptr && !is_all_zero(*rest))
    parts.push_back(part(rest, given * stride, type->count - given));
  return aggregate(type, std::move(parts), rest != nullptr && is_all_zero(*rest), false);
}

// Takes one item, or as many as a member without braces of its own has room for.
Expr* Parser::next_member(TypeRef type, Items& items) {
  Expr* const item = items.all[items.next];
  const bool spreads =
      type->is(Sort::array)
          ? type->count > 0 && !(item->is_text() && type->element->is_numeric())
          : type->is(Sort::record) && type->record->is_aggregate && !type->record->fields.empty();
  if (!items.in_braces || !spreads || item->form == Form::braces || item->form == Form::part ||
      match(item, type).is_viable()) {
    ++items.next;
    return items.in_braces ? listed_value(type, item) : converted(item, type);
  }
  const Nested nested(*this);
  return type->is(Sort::array) ? array_from(type, items) : struct_from(type, items);
}

}  // namespace shmup::cpp
