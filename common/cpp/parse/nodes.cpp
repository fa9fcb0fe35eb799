// Making the tree's nodes. Constants are worked out as they are made, but their operands stay.
#include <algorithm>

#include "common/cpp/generate/generate.h"
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

// The generator recurses this deep. A line of a few hundred << stays within it.
constexpr int deepest_tree = 1500;

}  // namespace

Expr* Parser::make(Form form, TypeRef type, Expr* a, Expr* b, Expr* c) {
  return make_object(form, type, Category::value, a, b, c);
}

Expr* Parser::make_object(Form form, TypeRef type, Category category, Expr* a, Expr* b, Expr* c) {
  count_work(2);
  Expr& node = unit_.expressions.emplace_back();
  node.form = form;
  node.type = type;
  node.category = category;
  node.a = a;
  node.b = b;
  node.c = c;
  node.first = a != nullptr ? a->first : &previous();
  node.last = c != nullptr ? c->last : b != nullptr ? b->last : a != nullptr ? a->last : node.first;
  if (at_.call_first != nullptr) {
    node.first = at_.call_first;
    node.last = at_.call_last;
  }
  node.has_effects =
      form == Form::assign || form == Form::update || form == Form::call || form == Form::construct;
  node.keeps_self = form == Form::sequence && b->keeps_self;
  for (Expr* operand : {a, b, c}) {
    if (operand != nullptr) add_operand(node, operand);
  }
  return &node;
}

void Parser::add_operand(Expr& parent, Expr* operand) {
  const bool is_chained = parent.is_link() && operand == parent.a && operand->is_link();
  parent.depth = std::max(parent.depth, operand->depth + (is_chained ? 0 : 1));
  if (parent.depth > deepest_tree) refuse(parent.place(), "limit.expression");
  parent.has_effects = parent.has_effects || operand->has_effects;
  parent.temporary_cells = std::min(parent.temporary_cells + operand->temporary_cells,
                                    static_cast<std::int64_t>(max_memory_cells));
}

Expr* Parser::with_items(Expr* parent, Exprs items) {
  for (Expr* item : items) add_operand(*parent, item);
  parent->items = std::move(items);
  return parent;
}

// From `first` up to the token just read.
Expr* Parser::placed(Expr* expression, const Token& first) {
  if (at_.call_first != nullptr) return expression;
  expression->first = &first;
  expression->last = &previous();
  return expression;
}

Expr* Parser::constant(TypeRef type, Cell cell) {
  Expr* const node = make(Form::constant, type->plain);
  node->is_constant = true;
  node->cell = cell;
  return node;
}

Expr* Parser::variable(Object* object) {
  Expr* const node = make_object(Form::variable, object->type->unreferenced(), Category::lvalue);
  node->variable = object;
  return node;
}

Expr* Parser::member(Expr* object, const Field& field) {
  object = materialised(object);
  const TypeRef type = types_.constant(field.type, object->type->is_const && !field.is_mutable);
  Expr* const node = make_object(Form::member, type, object->category, object);
  node->offset = field.offset;
  if (at_.call_first == nullptr) node->last = &previous();
  Expr* const named = type->is_reference()
                          ? make_object(Form::referent, type->element, Category::lvalue,
                                        make(Form::read, type, node))
                          : node;
  if (field.token != nullptr) named->field = &field;
  return named;
}

// Any object that does not inherit from `wanted` stays as it is.
Expr* Parser::as_base(Expr* object, TypeRef wanted) {
  return inherits(object->type, wanted) ? member(object, *object->type->record->fields[0]) : object;
}

Expr* Parser::element(Expr* whole, Expr* index) {
  const TypeRef type = whole->type;
  if (!is_complete(type->element))
    refuse(whole->place(), "problem.incomplete_type", {spelling_of(type->element)});
  if (type->is(Sort::pointer))
    return make_object(Form::element, type->element, Category::lvalue, whole, index);
  whole = materialised(whole);
  return make_object(Form::element, types_.constant(type->element, type->is_const), whole->category,
                     whole, index);
}

// A vector<bool> and its iterators give no reference, but a handle; or a plain bool, if const.
Expr* Parser::handle_or_element(Expr* whole, Expr* index) {
  Expr* const found = element(whole, index);
  const bool is_vectors = whole->type->is(Sort::list) ||
                          (whole->type->is_iterator() && whole->type->count == vector_iterator);
  if (!is_vectors || !found->type->is_number(Type::boolean)) return found;
  if (found->type->is_const) return value_of(found);
  Expr* const place = reference_to(found, types_.reference_to(found->type));
  Expr* const handle =
      aggregate(find_in_library(std_, "__bit")->type, {part(place, 0)}, false, false);
  handle->first = found->first;
  handle->last = found->last;
  return handle;
}

Expr* Parser::viewed_as(Expr* object, TypeRef type, Category category) {
  if (object->type == type && object->category == category) return object;
  return make_object(Form::member, type, category, object);
}

Expr* Parser::materialised(Expr* value) {
  if (value->is_object()) return value;
  if (!is_complete(value->type))
    refuse(value->place(), "problem.incomplete_type", {spelling_of(value->type)});
  Expr* const node = make_object(Form::temporary, value->type, Category::xvalue, value);
  node->temporary_cells += 1 + cells_in(value->type);
  return node;
}

// Const shows only on an object. value_of takes the value out again, so no copy is added.
Expr* Parser::const_value(Expr* value) {
  Expr* const object =
      viewed_as(materialised(value), types_.constant(value->type), Category::xvalue);
  object->flag = true;
  return object;
}

// Only a variable whose address may be kept needs a life that references can check.
void Parser::mark_escape(const Expr* object) {
  for (; object->form != Form::variable;
       object = object->form == Form::sequence || object->form == Form::choose ? object->b
                                                                               : object->a) {
    if (object->form == Form::choose) mark_escape(object->c);
    const bool is_elsewhere = object->form == Form::element && !object->a->type->is(Sort::array);
    if (is_elsewhere || object->form == Form::referent || object->form == Form::temporary) return;
  }
  object->variable->escapes = true;
}

Expr* Parser::reference_to(Expr* object, TypeRef type, bool escapes) {
  if (escapes) mark_escape(object);
  Expr* const node = make(Form::refer, type, object);
  node->flag = !escapes;
  return node;
}

// Null unless `object` is what that member of the library's gives a reference to.
const Expr* Parser::library_call_giving(const Expr& object, std::string_view name,
                                        std::string_view owner) {
  const Procedure* const giver = object.form == Form::referent ? object.a->procedure : nullptr;
  const bool fits = giver != nullptr && giver->name == name && giver->token->in_library() &&
                    (owner.empty() || giver->record->name == owner);
  return fits ? object.a : nullptr;
}

// A pointer to an element may move along its array.
Expr* Parser::pointer_to(Expr* object) {
  const TypeRef type = types_.pointer_to(object->type);
  if (const Expr* call = library_call_giving(*object, "operator[]", "string"))
    return pointer_operation(Op::add, call_member(call->items[0]->a, *object->first, "data"),
                             call->items[1]);
  if (const Expr* call = library_call_giving(*object, "back")) {
    Expr* const end =
        make(Form::retype, type, call_member(call->items[0]->a, *object->first, "end"));
    return pointer_operation(Op::subtract, end, constant(number(Type::int32), 1));
  }
  const Expr* inner = object;
  while (inner->form == Form::member && inner->a->type->plain == inner->type->plain)
    inner = inner->a;
  if (inner->form != Form::element) {
    mark_escape(object);
    return make(Form::address, type, object);
  }
  // Only data() writes the zero after a string's letters.
  const bool is_letter = inner->a->field != nullptr && is_library_type(inner->a->a->type, "string");
  Expr* const first = is_letter ? call_member(inner->a->a, *object->first, "data")
                      : inner->a->type->is(Sort::list) ? make(Form::decay, type, inner->a)
                                                       : value_of(inner->a);
  Expr* const node = make(Form::shifted, type, first, inner->b);
  node->op = Op::add;
  node->flag = true;
  return node;
}

// The operands already have the types that `op` needs.
Expr* Parser::operation(Op op, Expr* a, Expr* b) {
  Expr* const node =
      make(Form::operation, is_comparison(op) ? number(Type::boolean) : a->type, a, b);
  node->op = op;
  if (a->is_constant && is_connective(op) && (a->cell != 0) == (op == Op::logical_or)) {
    node->is_constant = true;
    node->cell = a->cell;
  } else if (a->is_constant && (b == nullptr || b->is_constant)) {
    const Computed computed = compute(op, a->type->number, a->cell, b != nullptr ? b->cell : 0);
    node->is_constant = computed.ok();
    node->cell = computed.cell;
  }
  return node;
}

Expr* Parser::part(Expr* value, std::int64_t offset, std::int64_t count) {
  Expr* const node = make(Form::part, value->type, value);
  node->offset = offset;
  node->count = count;
  return node;
}

Expr* Parser::aggregate(TypeRef type, Exprs parts, bool is_zeroed, bool has_gaps) {
  Expr* const node = with_items(make(Form::aggregate, type->plain), std::move(parts));
  node->flag = is_zeroed;
  node->leaves_gaps = has_gaps;
  for (const Expr* piece : node->items) {
    node->leaves_gaps = node->leaves_gaps || piece->a->leaves_gaps;
    node->keeps_self = node->keeps_self || piece->a->keeps_self;
  }
  return node;
}

Cell Parser::constant_value(Expr* expression) {
  if (expression->is_constant) return expression->cell;
  return compute_constant(unit_, *expression, constant_steps_);
}

}  // namespace shmup::cpp
