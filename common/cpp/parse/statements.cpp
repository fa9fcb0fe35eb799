// Statements.
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

using StmtKind = Stmt::Kind;

// How many of `sign` stand directly inside the brackets that `opener` opens.
int count_inside(const Token& opener, std::string_view sign) {
  int count = 0;
  for (const Token* token = &opener + 1; token < &opener + opener.partner;
       token += token->partner + 1)
    count += token->is(sign) ? 1 : 0;
  return count;
}

}  // namespace

Stmt* Parser::new_statement(Stmt::Kind kind, const Token& first, Expr* value) {
  return &unit_.statements.emplace_back(
      Stmt{.kind = kind, .value = value, .first = &first, .last = &previous()});
}

// A block that ends the variables which a statement declared in its head.
Stmt* Parser::wrapped(Stmts before, Stmt* last) {
  Stmt* const block = new_statement(StmtKind::block, *last->first);
  block->body = std::move(before);
  block->body.push_back(last);
  return block;
}

// statement = case-label statement | ";" | block | if | while | do | for | switch | "break" ";" |
// "continue" ";"
//           | "return" (expression | braced-list)? ";" | declaration | expression ";"
void Parser::statement(Stmts& out) {
  for (skip_attributes(); at("case") || at("default"); skip_attributes()) {
    out.push_back(case_label());
    if (at("}") && !in_box()) refuse(previous(), "problem.missing_statement", {previous().text});
    if (at("}")) return;
  }
  const Token& first = peek();
  if (accept(";")) return;
  if (at("{")) return out.push_back(block());
  if (first.kind == Token::Kind::keyword) {
    if (at("if")) return out.push_back(if_statement());
    if (at("while")) return out.push_back(while_statement());
    if (at("do")) return out.push_back(do_statement());
    if (at("for")) return out.push_back(for_statement());
    if (at("switch")) return out.push_back(switch_statement());
    if (at("namespace")) return namespace_definition();
    if (keyword_declaration()) return;
    if (accept("return")) {
      Expr* const value = at(";") ? nullptr : at("{") ? braced_list() : expression();
      expect(";");
      return out.push_back(return_statement(value, first));
    }
    if (accept("break") || accept("continue")) {
      if (at_.loops == 0 && (first.is("continue") || at_.selection == nullptr))
        refuse(first, "problem.outside_loop", {first.text});
      expect(";");
      return out.push_back(
          new_statement(first.is("break") ? StmtKind::leave : StmtKind::next, first));
    }
    if (at("else")) refuse(first, "problem.else_without_if");
  }
  if (first.kind == Token::Kind::name && peek(1).is(":"))
    refuse(first, at_.selection != nullptr ? "unsupported.label_in_switch" : "unsupported.goto",
           {first.text});
  if (at_declaration(true)) return declaration(&out);
  out.push_back(expression_statement());
}

// block = "{" statement* "}"
Stmt* Parser::block(bool follows_head) {
  Stmt* const block = new_statement(StmtKind::block, take());
  const Nested nested(*this, new_block());
  at_.scope->follows_head = follows_head;
  while (!accept("}")) statement(block->body);
  block->last = &previous();
  return block;
}

// What an if or a loop controls is a block, with or without braces.
Stmt* Parser::controlled_statement(bool follows_head) {
  skip_attributes();
  if (at("{")) return block(follows_head);
  if (at("}") || at_end()) refuse(previous(), "problem.missing_statement", {previous().text});
  Stmt* const block = new_statement(StmtKind::block, peek());
  const Nested nested(*this, new_block());
  at_.scope->follows_head = follows_head;
  statement(block->body);
  return block;
}

Stmt* Parser::expression_statement() {
  const Token& first = peek();
  if (in_box() && first.kind == Token::Kind::name && peek(1).is("=") &&
      lookup(first.text) == nullptr)
    refuse(first, previous().is("(") ? "problem.undeclared_counter" : "problem.undeclared",
           {first.text});
  const Token& before = previous();
  // The rest of `SPEED * 2`, after the ; that its #define ends in.
  if (before.is(";") && before.from_macro && !first.from_macro && first.line == before.line &&
      first.is("*") && peek(1).kind == Token::Kind::number)
    refuse(before, "problem.macro_semicolon", {unit_.sources->quoted(before)});
  Expr* const value = discarded(expression());
  if (in_box() && at(";") && !value->has_effects && !value->type->is(Sort::nothing)) {
    if (before.is(";") && before.from_macro)
      refuse(before, "problem.macro_semicolon", {unit_.sources->quoted(before)});
    refuse(value->place(), "problem.unused_value");
  }
  expect(";");
  return new_statement(StmtKind::expression, first, value);
}

// opening-statement = declaration | expression? ";"
void Parser::opening_statement(Stmts& out) {
  if (at("using") || at("static_assert"))
    refuse_unsure(peek(), "problem.unexpected", {peek().text});
  skip_attributes();
  if (at_declaration()) return declaration(&out);
  if (!accept(";")) out.push_back(expression_statement());
}

// condition = "(" opening-statement? (expression | specifiers declarator initialiser) ")"
Expr* Parser::condition(Stmts& before, bool may_initialise) {
  if (count_inside(expect("("), ";") == 1 && may_initialise) {
    const Nested nested(*this);
    opening_statement(before);
  }
  Expr* value = nullptr;
  if (at_declaration()) {
    const Specifiers words = inner_specifiers("constexpr");
    const Declarator declared = declarator(words.type, Naming::required);
    if (!at("=") && !at("{")) refuse_next("=");
    variable_declaration(words, declared, &before);
    value = expression_for(*lookup(declared.name), *declared.token, nullptr);
  } else {
    value = expression();
    if (value->form == Form::assign && !value->bracketed) {
      if (in_box()) refuse(value->a->last[1], "problem.single_equals");
      unit_.sources->doubts.push_back({value->a->last[1], "problem.single_equals"});
    }
  }
  expect(")");
  return value;
}

// if = "if" "constexpr"? condition statement ("else" statement)?
// A chain of else-ifs is read in a loop, and so is no nesting.
Stmt* Parser::if_statement() {
  Scope* const outer = std::exchange(at_.scope, new_block());
  Stmt* first = nullptr;
  Stmt** place = &first;
  while (true) {
    const Token& word = take();
    const bool is_constexpr = accept("constexpr");
    Stmts before;
    Stmt* const branch = new_statement(StmtKind::branch, word, truth_of(condition(before, true)));
    if (is_constexpr && !in_box() && !at_.procedure->is_instance) required_constant(branch->value);
    // What only the other branch uses need not exist, and its returns do not count.
    if (is_constexpr)
      unit_.sources->unsure_of.insert({"problem.never_defined", "problem.returns_differ"});
    // There the other branch need not compile, nor may a case lead into it.
    if (is_constexpr && at_.procedure->is_instance)
      refuse(word, "unsupported.template", {"if constexpr"});
    if (is_constexpr && at_.selection != nullptr)
      refuse(word, "unsupported.word", {"switch { if constexpr }"});
    branch->body = {controlled_statement(), nullptr};
    const bool declares = !before.empty();
    *place = declares ? wrapped(std::move(before), branch) : branch;
    place = &branch->body[1];
    if (!accept("else")) break;
    if (at("if") && !declares) continue;
    *place = controlled_statement();
    break;
  }
  at_.scope = outer;
  return first;
}

Stmt* Parser::loop_body(bool follows_head) {
  ++at_.loops;
  Stmt* const body = controlled_statement(follows_head);
  --at_.loops;
  return body;
}

// while = "while" condition statement
Stmt* Parser::while_statement() {
  const Token& first = take();
  Scope* const outer = std::exchange(at_.scope, new_block());
  Stmts before;
  Stmt* const loop = new_statement(StmtKind::loop, first, truth_of(condition(before, false)));
  loop->body = {loop_body()};
  at_.scope = outer;
  if (before.empty()) return loop;
  // A variable in the condition is made anew for each turn.
  Stmt* const branch = new_statement(StmtKind::branch, first, std::exchange(loop->value, nullptr));
  branch->body = {loop->body[0], new_statement(StmtKind::leave, first)};
  loop->body = {wrapped(std::move(before), branch)};
  return loop;
}

// do = "do" statement "while" "(" expression ")" ";"
Stmt* Parser::do_statement() {
  Stmt* const loop = new_statement(StmtKind::do_loop, take());
  loop->body = {loop_body(false)};
  loop->first = &expect("while");
  expect("(");
  loop->value = truth_of(expression());
  loop->last = &expect(")");
  expect(";");
  return loop;
}

// for = "for" "(" opening-statement expression? ";" expression? ")" statement
//     | "for" "(" declaration? range-loop
Stmt* Parser::for_statement() {
  const Token& first = take();
  const Token& opener = expect("(");
  const Nested nested(*this, new_block());
  const int semicolons = count_inside(opener, ";");
  const bool is_range = semicolons < 2 && count_inside(opener, ":") > count_inside(opener, "?");
  if (!is_range && semicolons != 2) refuse({first, (&opener)[opener.partner]}, "problem.for_parts");
  Stmts before;
  if (semicolons > 0) opening_statement(before);
  if (is_range) {
    Stmt* const loop = range_loop(first, before);
    return wrapped(std::move(before), loop);
  }
  Stmt* const loop = new_statement(StmtKind::loop, first);
  if (at_declaration()) refuse(peek(), "unsupported.word", {"for (…; int n = …; …)"});
  if (!at(";")) loop->value = truth_of(expression());
  expect(";");
  if (!at(")")) loop->step = discarded(expression());
  loop->last = &expect(")");
  loop->body = {loop_body()};
  return wrapped(std::move(before), loop);
}

// range-loop = specifiers (declarator | pointers binding-names) ":" (expression | braced-list) ")"
// statement
Stmt* Parser::range_loop(const Token& first, Stmts& before) {
  const Specifiers words = inner_specifiers("static constexpr extern register");
  if (!words.words.empty())
    refuse_unsure(*words.words[0], "problem.unexpected", {words.words[0]->text});
  const bool binds = at_binding();
  const Declarator declared =
      binds ? Declarator{pointers(words.type), &peek()} : declarator(words.type, Naming::required);
  const std::vector<const Token*> names = binds ? binding_names() : std::vector<const Token*>{};
  expect(":");
  const TypeRef any = types_.simple(Sort::placeholder, auto_slot);
  Expr* const source = at("{") ? braced_list() : expression();
  Expr* const range =
      variable(hidden_variable(types_.around(Sort::rvalue_reference, any), source, &before));
  range->first = source->first;
  range->last = source->last;
  const Record* const record = range->type->record;
  const bool is_array = range->type->is(Sort::array) && is_complete(range->type);
  Expr* const begin = is_array ? value_of(range) : range_limit(range, "begin");
  Expr* const end =
      is_array ? pointer_operation(Op::add, begin,
                                   constant(number(Type::long64), whole_cell(range->type->count)))
               : range_limit(range, "end");
  expect(")");

  Stmt* const loop = new_statement(StmtKind::each, first, begin);
  Expr* current = nullptr;
  if (begin->type->is(Sort::pointer) && is_complete(begin->type->element) &&
      (is_array || (record != nullptr && record->is_library && !is_vector_of_bool(range->type))) &&
      begin->temporary_cells + end->temporary_cells == 0 && !begin->is_object()) {
    loop->step = end;
    loop->variable = new_object({}, types_.reference_to(begin->type->element), first);
    current = variable(loop->variable);
  } else {
    static constexpr Token forwards{
        .kind = Token::Kind::symbol, .file = library_file, .text = "++"};
    Expr* const iterator = variable(hidden_variable(any, begin, &before));
    loop->kind = StmtKind::loop;
    loop->value = truth_of(
        apply_binary(Op::not_equal, first, iterator, variable(hidden_variable(any, end, &before))));
    loop->step = discarded(increment(forwards, iterator, false));
    current = dereference(iterator);
  }
  current->first = declared.token;
  current->last = source->last;
  Stmts turn;
  Object* element = nullptr;
  if (binds && current->type->is(Sort::array) && !declared.type->is_reference()) {
    element = new_object({}, types_.constant(current->type, declared.type->is_const), first);
    define_variable(element, copy_of_cells(current, current->type->plain), &turn);
  } else {
    element = hidden_variable(declared.type, current, &turn);
  }
  element->name = declared.name;
  if (binds) {
    bind_names(names, element);
  } else {
    declare(at_.scope, *declared.token, declared.name, {.variable = element});
  }
  loop->body = {wrapped(std::move(turn), loop_body())};
  return loop;
}

// Its begin or its end, which is a member or a function beside its type.
Expr* Parser::range_limit(Expr* range, std::string_view name) {
  const Record* const record = range->type->record;
  if (record != nullptr && find_member(record->scope, "begin") != nullptr &&
      find_member(record->scope, "end") != nullptr)
    return call_member(range, *range->first, name);
  Call call{.arguments = {range}};
  if (record == nullptr || !record->is_library) add_associated(call.candidates, name, {range});
  Procedure* const best = best_match(call);
  if (best == nullptr)
    refuse(range->place(), "problem.not_a_range",
           {quoted(*range), spelling_of(range->type->plain)});
  return call_of(*best, nullptr, {range}, *range->first);
}

// switch = "switch" condition statement
Stmt* Parser::switch_statement() {
  const Token& first = take();
  const Nested nested(*this, new_block());
  Stmts before;
  Expr* chosen = value_of(plain_operand(condition(before, true)));
  if (!chosen->type->is_numeric() || is_floating(chosen->type->number))
    refuse(chosen->place(), "problem.switch_type", {spelling_of(chosen->type)});
  if (chosen->type->is_arithmetic())
    chosen = as_number(chosen, number(promoted(chosen->type->number)));
  Stmt* const selection = new_statement(StmtKind::selection, first, chosen);
  OpenSwitch open{chosen->type, at_.scope, selection, at_.loops};
  OpenSwitch* const outer = std::exchange(at_.selection, &open);
  selection->body = {controlled_statement(true)};
  at_.selection = outer;
  for (Object* skipped : open.skipped) {
    before.push_back(new_statement(StmtKind::declaration, *skipped->token));
    before.back()->variable = skipped;
  }
  return wrapped(std::move(before), selection);
}

// case-label = ("case" conditional | "default") ":"
Stmt* Parser::case_label() {
  Stmt* const label = new_statement(StmtKind::label, take());
  if (at_.selection == nullptr) refuse(previous(), "problem.outside_switch", {previous().text});
  OpenSwitch& open = *at_.selection;
  if (at_.loops > open.loops) open.statement->jumps_into_a_loop = true;
  for (Scope* scope = at_.scope; scope != open.scope; scope = scope->parent) {
    for (Object* local : std::exchange(scope->locals, {})) {
      if (local->initial != nullptr)
        refuse(previous(), "problem.case_skips_variable", {local->token->text});
      open.skipped.push_back(local);
    }
  }
  if (label->first->is("case")) {
    Expr* const written = value_of(conditional());
    if (written->type->is(Sort::number) && is_floating(written->type->number))
      refuse_conversion(*written, open.type);
    if (at("...")) refuse(peek(), "unsupported.word", {"case …"});
    label->value =
        constant(open.type, required_constant(in_box() ? converted(written, open.type)
                                                       : listed_value(open.type, written)));
    if (!open.seen.insert(label->value->cell).second)
      refuse(written->place(), "problem.case_twice", {quoted(*written)});
  } else if (std::exchange(open.has_default, true)) {
    refuse(previous(), "problem.case_twice", {"default"});
  }
  expect(":");
  return label;
}

}  // namespace shmup::cpp
