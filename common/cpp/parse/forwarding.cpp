// Functions that the parser makes up, which only pass their arguments on.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

constexpr Token builder_token{.kind = Token::Kind::name, .file = library_file};

}  // namespace

// Its arguments, to be passed on as they came.
Exprs Parser::forwarded(const Procedure& procedure) {
  Exprs arguments;
  for (Object* argument : procedure.arguments) {
    Expr* const object = variable(argument);
    arguments.push_back(argument->type->is(Sort::reference)
                            ? object
                            : viewed_as(object, object->type, Category::xvalue));
  }
  return arguments;
}

// A function of type `signature` that calls a `held`: one that a std::function keeps, or else a
// lambda with no captures.
Procedure* Parser::forwarder(TypeRef signature, TypeRef held, bool has_object, const Expr& where) {
  Procedure& procedure = *new_procedure(*where.first, signature->element, at_.scope);
  procedure.is_constexpr = true;
  if (has_object) procedure.self_type = held;
  for (const TypeRef type : signature->parameters) {
    // A real pointer to a lambda passes its arguments straight on.
    if (!has_object && type->is(Sort::record) && type->record->limits_copies &&
        !type->record->is_library && !type->record->is_unassignable)
      refuse(where.place(), "unsupported.own_copy", {type->record->name});
    procedure.parameters.push_back({type});
  }
  const Elsewhere there(*this, where.first, at_.scope, &procedure);
  begin_body(procedure);
  Expr* const result =
      apply_call(has_object ? variable(procedure.self) : aggregate(held, {}, true, false),
                 forwarded(procedure));
  if (!has_object && result->type->plain != signature->element->unreferenced()->plain)
    refuse_conversion(where, types_.pointer_to(signature));
  procedure.body =
      wrapped({}, signature->element->is(Sort::nothing)
                      ? new_statement(Stmt::Kind::expression, peek(), discarded(result))
                      : return_statement(result, peek()));
  return &procedure;
}

// The real emplace_back and pair take references to all their values before they use one. Where
// that can be told, a function is made that does the same.
Expr* Parser::built_from_references(const Exprs& arguments, const Token& first,
                                    const std::function<Expr*(const Exprs&)>& build) {
  Expr* const built = build(arguments);
  const auto may_disturb = [](const Expr* one) {
    return one->has_effects || one->category == Category::xvalue;
  };
  const auto has_no_type = [](const Expr* one) { return one->type->is(Sort::unresolved); };
  if (arguments.size() < 2 || std::any_of(arguments.begin(), arguments.end(), has_no_type) ||
      std::none_of(arguments.begin(), arguments.end(), may_disturb))
    return built;
  Procedure& builder = *new_procedure(builder_token, built->type, at_.scope);
  builder.is_constexpr = true;
  for (const Expr* argument : arguments) {
    const bool stays = argument->category == Category::lvalue;
    builder.parameters.push_back(
        {argument->is_object()
             ? types_.around(stays ? Sort::reference : Sort::rvalue_reference, argument->type)
             : argument->type});
  }
  {
    const Elsewhere there(*this, &first, at_.scope, &builder);
    begin_body(builder);
    Exprs values = forwarded(builder);
    for (std::size_t i = 0; i < values.size(); ++i) {
      values[i]->first = arguments[i]->first;
      values[i]->last = arguments[i]->last;
      // A 0 may stand for a null pointer.
      if (arguments[i]->form == Form::constant) values[i] = arguments[i];
    }
    Stmt* const giving = new_statement(Stmt::Kind::give_back, builder_token, build(values));
    giving->last = &builder_token;
    builder.body = wrapped({}, giving);
    note_moved_into_place(*giving->value);
  }
  Expr* const call = with_items(make(Form::call, built->type), passed(builder, nullptr, arguments));
  call->procedure = &builder;
  return placed(call, first);
}

Expr* Parser::pair_of(TypeRef type, const Exprs& arguments, const Token& first) {
  const auto build = [&](const Exprs& values) {
    Exprs parts;
    for (const Field* field : type->record->fields)
      parts.push_back(part(converted(values[parts.size()], field->type), field->offset));
    return aggregate(type, std::move(parts), false, false);
  };
  return placed(built_from_references(arguments, first, build), first);
}

}  // namespace shmup::cpp
