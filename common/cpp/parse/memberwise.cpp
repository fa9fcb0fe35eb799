// What C++ writes for a struct by going through its members.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {

// An array among them is gone through element by element.
void Parser::for_each_member(Expr* left, Expr* right, std::int64_t offset, const VisitPair& visit) {
  const Nested nested(*this);
  const auto visit_or_enter = [&](Expr* a, Expr* b, std::int64_t inner) {
    return a->type->is(Sort::array) ? for_each_member(a, b, offset + inner, visit)
                                    : visit(a, b, offset + inner);
  };
  for (const Field* field :
       left->type->is(Sort::record) ? left->type->record->fields : std::vector<Field*>{})
    visit_or_enter(member(left, *field), member(right, *field), field->offset);
  for (std::int64_t i = 0; i < left->type->count; ++i) {
    Expr* const index = constant(number(Type::int32), whole_cell(i));
    visit_or_enter(element(left, index), element(right, index), i * cells_in(left->type->element));
  }
}

// The body of a defaulted operator==.
Expr* Parser::memberwise_equal(Expr* left, Expr* right) {
  if (left->type->plain != right->type->plain || !left->type->is(Sort::record))
    refuse(peek(), "problem.unexpected", {"default"});
  for (const Field* field : left->type->record->fields) {
    if (field->type->is_reference()) refuse(peek(), "problem.is_deleted", {"operator=="});
  }
  Expr* all = constant(number(Type::boolean), 1);
  for_each_member(left, right, 0, [&](Expr* a, Expr* b, std::int64_t) {
    all = operation(Op::logical_and, all, truth_of(apply_binary(Op::equal, peek(), a, b)));
  });
  return all;
}

// The copy, the move or the assignment of a struct that has a member with one of its own.
Procedure& Parser::memberwise_copy(Record& record, bool assigns, bool moves, const Token& use) {
  static constexpr Token equals{.kind = Token::Kind::symbol, .file = library_file, .text = "="};
  Procedure*& made = record.memberwise[assigns ? 1 : 0][moves ? 1 : 0];
  if (made != nullptr) return *made;
  // A member whose copy takes no const makes its holder's the same.
  const auto changes_original = [](const Procedure* constructor) {
    return constructor->takes_own_kind() && constructor->parameters[0].type->is(Sort::reference) &&
           !constructor->parameters[0].type->element->is_const;
  };
  const auto is_unusual = [&](const Field* field) {
    const Record* const inner = without_ranks(field->type)->record;
    return field->type->is_reference() ||
           (inner != nullptr && !moves &&
            std::any_of(inner->constructors.begin(), inner->constructors.end(), changes_original));
  };
  if (std::any_of(record.fields.begin(), record.fields.end(), is_unusual))
    refuse(use, "unsupported.own_copy", {record.name});
  // Where a member cannot choose between its own, C++ falls back on a copy.
  if (moves) unit_.sources->unsure_of.insert("problem.ambiguous_call");
  Procedure& copy =
      *new_procedure(use, assigns ? types_.reference_to(record.type) : nothing(), record.scope);
  copy.record = &record;
  copy.self_type = record.type;
  copy.is_constexpr = true;
  copy.parameters = {{moves ? types_.around(Sort::rvalue_reference, record.type)
                            : types_.reference_to(types_.constant(record.type))}};
  const Elsewhere there(*this, &use, record.scope, &copy);
  begin_body(copy);
  Expr* const self = variable(copy.self);
  Expr* const other = variable(copy.arguments[0]);
  Stmts steps;
  Exprs parts;
  for_each_member(self, moves ? viewed_as(other, other->type, Category::xvalue) : other, 0,
                  [&](Expr* to, Expr* from, std::int64_t offset) {
                    // As an array of one, a number is copied even if it has no value.
                    if (to->type->is_scalar() && !to->type->is_const) {
                      const TypeRef cells = types_.around(Sort::array, to->type, 1);
                      Expr* const raw = copy_of_cells(from, cells);
                      if (!assigns) return parts.push_back(part(raw, offset));
                      return steps.push_back(new_statement(
                          Stmt::Kind::expression, use,
                          make_object(Form::assign, cells, Category::lvalue, to, raw)));
                    }
                    if (assigns)
                      steps.push_back(new_statement(
                          Stmt::Kind::expression, use,
                          discarded(apply_assignment(equals, Op::constant, to, from))));
                    if (!assigns) parts.push_back(part(value_of(from), offset));
                  });
  Stmt* const last = assigns
                         ? return_statement(self, use)
                         : new_statement(Stmt::Kind::initialise, use,
                                         aggregate(record.type, std::move(parts), false, false));
  last->variable = copy.self;
  copy.self->escapes = true;
  copy.body = wrapped(std::move(steps), last);
  return *(made = &copy);
}

}  // namespace shmup::cpp
