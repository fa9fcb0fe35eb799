// The idle instructions at which a stepped run stops, and what is known at each.
#include <algorithm>

#include "common/cpp/generate/generator.h"

namespace shmup::cpp {

void Generator::mark_entry(const Procedure& procedure) {
  // The parser makes some bodies up, such as the one behind a std::function.
  const bool is_written = procedure.definition != nullptr && procedure.body->last->is("}");
  if (!following_.moments || !is_written || procedure.body->last->in_library()) return;
  marked_ = &procedure;
  innermost_local_ = no_local;
  if (procedure.self != nullptr && !procedure.record->is_closure)
    bring_into_scope(*procedure.self, "this");
  for (const Object* argument : procedure.arguments) bring_into_scope(*argument, argument->name);

  // Its own token may be a declaration's, in another file.
  const Token* const brace = procedure.body->last + procedure.body->last->partner;
  const Token* name = brace;
  for (const Token* token = brace; token->file == brace->file && !token->is(";"); --token) {
    if (token->is(procedure.name) && token[1].is("(")) name = token;
    if (name != brace || token == unit_.tokens.data()) break;
  }
  Moment& entered = *mark(Moment::Kind::entered, *name, *brace);
  for (const Object* argument : procedure.arguments) {
    if (argument->type->is_numeric() && !argument->name.empty())
      entered.named.push_back({argument->name, local_numbers_[argument], {0}, argument->type});
  }
}

Moment* Generator::mark(Moment::Kind kind, const Token& first, const Token& last) {
  if (marked_ == nullptr || first.in_library()) return nullptr;
  const int index = static_cast<int>(program_.moments.size());
  program_.code[static_cast<std::size_t>(emit(Opcode::jump, index))].starts_statement = true;
  return &program_.moments.emplace_back(
      Moment{kind, marked_, Place(first, last), first.line,
             last.file == first.file ? std::max(first.line, last.line) : first.line,
             innermost_local_, index});
}

void Generator::mark_value(Moment::Kind kind, const Expr& expression, int cell) {
  Moment* const moment = mark(kind, *expression.first, *expression.last);
  if (moment == nullptr) return;
  note_names(&expression, *moment);
  if (cell == anywhere || !expression.type->is_numeric()) return;
  moment->type = expression.type;
  moment->cell = cell;
  if (kind == Moment::Kind::ran && expression.a->last->kind == Token::Kind::name)
    moment->name = expression.a->last->text;
}

void Generator::mark_declared(const Stmt& declaration) {
  const Object& variable = *declaration.variable;
  if (marked_ == nullptr || variable.is_static) return;
  if (variable.name.empty() && variable.bindings == nullptr) return;
  bring_into_scope(variable, variable.name);
  const Token* name = variable.bindings;
  const std::size_t first_bound = program_.locals.size();
  if (name != nullptr) {
    for (const Field* field : variable.type->unreferenced()->record->fields) {
      program_.locals.push_back(
          {name->text, variable.type, locals_[&variable].offset, innermost_local_, field});
      innermost_local_ = static_cast<int>(program_.locals.size()) - 1;
      name += 2;  // past a comma
    }
  }
  Moment* const moment = mark(Moment::Kind::ran, *declaration.first, *declaration.last);
  if (moment == nullptr) return;
  moment->declares = true;
  for (std::size_t local = first_bound; local < program_.locals.size(); ++local) {
    const Local& part = program_.locals[local];
    if (part.bound->type->is_numeric())
      moment->named.push_back({part.name, static_cast<int>(local), {0}, part.bound->type});
  }
  note_names(variable.initial, *moment);
  if (!variable.type->is_numeric()) return;
  moment->type = variable.type;
  moment->cell = locals_[&variable].offset;
  moment->name = variable.name;
}

// In place of `discard`, so that an assignment can show what it stored.
void Generator::mark_effect(const Expr& expression) {
  const bool stores = expression.form == Form::assign || expression.form == Form::update;
  int stored = anywhere;
  if (marked_ != nullptr && stores && expression.type->is_numeric()) {
    stored = load(locate(expression), expression.type);
  } else {
    discard(expression);
  }
  mark_value(Moment::Kind::ran, expression, stored);
}

// Inner loops have been through here first.
void Generator::mark_loop(std::size_t first_moment, bool test_starts_pass) {
  const int first = static_cast<int>(first_moment);
  const int last = static_cast<int>(program_.moments.size()) - 1;
  for (Moment& moment : std::span(program_.moments).subspan(first_moment)) {
    if (moment.loop.starts_pass < 0) moment.loop = {first, last, test_starts_pass ? last : first};
  }
}

void Generator::bring_into_scope(const Object& variable, std::string_view name) {
  program_.locals.push_back({name, variable.type, locals_[&variable].offset, innermost_local_});
  local_numbers_[&variable] = innermost_local_ = static_cast<int>(program_.locals.size()) - 1;
}

void Generator::note_names(const Expr* expression, Moment& moment) const {
  // Operands are met from the right.
  const std::ptrdiff_t first_new = std::ssize(moment.named);
  for (; expression != nullptr; expression = expression->a) {
    Moment others;
    std::vector<std::int64_t> offsets = {0};
    const Expr* root = expression;
    while (root->form == Form::member ||
           (root->form == Form::referent && root->a->form == Form::read)) {
      if (root->form == Form::member) offsets.front() += root->offset;
      if (root->form == Form::referent) offsets.insert(offsets.begin(), 0);
      root = root->form == Form::member ? root->a : root->a->a;
    }
    const auto local = local_numbers_.find(root->form == Form::variable ? root->variable : nullptr);
    if (local != local_numbers_.end() && expression->type->is_numeric() &&
        expression->last->kind == Token::Kind::name)
      others.named.push_back({expression->last->text, local->second, offsets, expression->type});
    note_names(expression->b, others);
    note_names(expression->c, others);
    for (const Expr* item : expression->items) note_names(item, others);
    moment.named.insert(moment.named.begin() + first_new, others.named.begin(), others.named.end());
  }
}

}  // namespace shmup::cpp
