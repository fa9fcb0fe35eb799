// A lambda is a struct whose members are its captures, and whose operator() is its body.
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {

// lambda = capture-list parameter-list? block
Expr* Parser::lambda() {
  const Token& first = peek();
  const Nested nested(*this);
  Record& closure = *new_record("lambda", at_.scope)->record;
  closure.is_closure = true;
  closure.is_aggregate = closure.is_library = false;
  Scope* const scope = new_block();
  scope->record = &closure;
  Exprs parts;
  const bool has_default =
      (peek(1).is("=") || peek(1).is("&")) && (peek(2).is(",") || peek(2).is("]"));
  const bool by_reference = peek(1).is("&");
  if (has_default && at_.procedure == nullptr && !in_box())
    refuse(peek(1), "problem.unexpected", {peek(1).text});
  at_.next += has_default ? 2 : 1;
  if (has_default && accept(",") && at("]")) expect_name();
  capture_list(closure, scope, parts);
  if (at("<")) refuse(peek(), "unsupported.template", {"<"});

  Declarator declared{.token = &first};
  TypeRef result = types_.simple(Sort::placeholder, auto_slot);
  bool is_mutable = false;
  if (at("(")) {
    is_mutable = peek(peek().partner + 1).is("mutable") || peek(peek().partner + 2).is("mutable");
    const TypeRef signature = parameter_list(result, declared);
    if (signature->is_variadic) refuse(first, "unsupported.word", {"(...)"});
    result = signature->element;
  }
  for (const Parameter& parameter : declared.parameters) {
    if (parameter.name != nullptr && scope->symbols.contains(parameter.name->text))
      refuse(*parameter.name, "problem.declared_twice", {parameter.name->text});
  }
  if (!at("{")) refuse_next("{");
  if (has_default) capture_what_is_named(closure, scope, by_reference, parts);
  closure.is_complete = true;
  closure.is_unassignable = !parts.empty() || (has_default && !in_box());
  scope->horizon = serial_;

  Procedure& body = *new_procedure(first, result, scope);
  body.name = "lambda";
  body.record = &closure;
  body.self_type = types_.constant(closure.type, !is_mutable);
  body.parameters = std::move(declared.parameters);
  body.generic = generic_of(body.parameters);
  if (body.generic != nullptr) body.generic->scope = scope;
  body.definition = at_.next;
  declare(closure.scope, first, operator_name("()"),
          {.kind = Symbol::Kind::procedures, .procedures = {&body}});
  skip_brackets();
  const int open_records = std::exchange(open_records_, 0);
  check_default_arguments(body);
  define(body, first);
  open_records_ = open_records;
  return placed(aggregate(closure.type, std::move(parts), false, false), first);
}

// capture-list = "[" ("=" | "&")? ("&"? name ("=" assignment)? | "*"? "this") ("," …)* "]"
void Parser::capture_list(Record& closure, Scope* scope, Exprs& parts) {
  while (!accept("]")) {
    const bool is_self = at("this") || at("*");
    const bool by_reference = is_self ? !accept("*") : accept("&");
    const Token& name = is_self ? expect("this") : expect_name();
    Expr* value = nullptr;
    if (is_self) {
      value = self_object(name);
    } else if (at("(") || at("{")) {
      refuse(peek(), "unsupported.word",
             {"[" + std::string(name.text) + std::string(peek().text) + "…"});
    } else if (accept("=")) {
      value = assignment();
      if (by_reference && value->category != Category::lvalue)
        refuse(value->place(), "problem.has_no_address", {quoted(*value)});
      if (!by_reference) value = value_of(value);
    } else {
      const Symbol* const symbol = lookup(name.text);
      if (symbol == nullptr) refuse_unknown({&name, &name, name.text});
      const bool is_local = symbol->variable != nullptr ? !symbol->variable->is_static
                                                        : can_capture(*symbol, by_reference);
      if (!is_local && symbol->variable != nullptr)
        refuse_unsure(name, "problem.cannot_capture", {name.text});
      if (!is_local) refuse(name, "problem.cannot_capture", {name.text});
      value = expression_for(*symbol, name, nullptr);
    }
    if (scope->symbols.contains(name.text))
      refuse_unsure(name, "problem.declared_twice", {name.text});
    capture(closure, scope, name, value, by_reference, parts);
    if (at("]")) continue;
    expect(",");
    if (at("]")) expect_name();
  }
}

void Parser::capture(Record& closure, Scope* scope, const Token& token, Expr* value,
                     bool by_reference, Exprs& parts) {
  // It is const only because the lambda around this one is.
  const bool is_captured_again =
      value->form == Form::member && value->field != nullptr && value->a->type->record->is_closure;
  const TypeRef type = by_reference && value->is_object() ? types_.reference_to(value->type)
                       : is_captured_again                ? value->field->type
                                                          : value->type;
  Field* const field = add_field(closure, token, token.text, type);
  const bool stays_constant = value->variable != nullptr && is_usable_constant(*value->variable);
  declare(scope, token, token.text,
          {.kind = Symbol::Kind::capture,
           .variable = stays_constant ? value->variable : nullptr,
           .field = field});
  // What is copied but never read need have no value.
  const bool copies_cells = type->is(Sort::array) || (type->is_scalar() && value->is_object());
  Expr* const copy = copies_cells ? copy_of_cells(value, types_.around(Sort::array, type, 1))
                                  : converted(value, type);
  parts.push_back(part(copy, field->offset));
}

// The body of a generic lambda is parsed only when it is called, and the struct must be complete by
// then. So [=] and [&] take each local whose name stands in the body.
void Parser::capture_what_is_named(Record& closure, Scope* scope, bool by_reference, Exprs& parts) {
  static constexpr Token self{.kind = Token::Kind::keyword, .file = library_file, .text = "this"};
  count_work(static_cast<std::size_t>(peek().partner));
  for (const Token* token = at_.next; token != at_.next + peek().partner; ++token) {
    const bool is_name =
        (token->kind == Token::Kind::name || token->is("this")) && !names_a_member(token);
    if (!is_name || scope->symbols.contains(token->text)) continue;
    const Symbol* symbol = lookup(token->text);
    if (symbol == nullptr || symbol->home == nullptr) continue;
    const bool is_self =
        token->is("this") || (symbol->home->kind == Scope::Kind::record &&
                              (symbol->field != nullptr || !symbol->procedures.empty()));
    if (is_self) symbol = scope->symbols.contains("this") ? nullptr : lookup("this");
    if (symbol == nullptr) continue;
    // A compiler copies even a variable that has no value yet.
    if (!can_capture(*symbol, by_reference) && can_capture(*symbol, true))
      unit_.sources->unsure_of.insert("problem.not_captured");
    if (!can_capture(*symbol, by_reference)) continue;
    Expr* const value = is_self ? self_object(*token) : expression_for(*symbol, *token, nullptr);
    // The name may be one that the body makes anew, and then no copy constructor should run.
    if (!by_reference && !is_self && value->type->record != nullptr &&
        value->type->record->copies_itself)
      refuse(*token, "unsupported.own_copy", {value->type->record->name});
    capture(closure, scope, is_self ? self : *token, value, by_reference || is_self, parts);
  }
}

bool Parser::can_capture(const Symbol& symbol, bool by_reference) const {
  if (at_.procedure == nullptr) return false;
  if (symbol.kind == Symbol::Kind::capture) return symbol.home->record == at_.procedure->record;
  if (symbol.expression != nullptr)
    return symbol.expression->is_object() && symbol.home->owner == at_.procedure;
  const Object* const local = symbol.variable;
  return local != nullptr && !local->is_static && local->owner == at_.procedure &&
         !has_placeholder(local->type) && (by_reference || !local->is_being_initialised);
}

// Null unless the type is a lambda's with nothing in its [ ].
const Procedure* Parser::plain_lambda_body(TypeRef type) {
  const Record* const closure = type->record;
  if (closure == nullptr || !closure->is_closure || closure->is_unassignable) return nullptr;
  return find_member(closure->scope, operator_name("()"))->procedures.front();
}

// The one pointer that such a lambda can turn into; null if there is none.
TypeRef Parser::lambda_pointer_type(TypeRef type) {
  const Procedure* const body = plain_lambda_body(type);
  if (body == nullptr || body->generic != nullptr) return nullptr;
  return types_.pointer_to(function_type(body->result, body->parameters, false));
}

}  // namespace shmup::cpp
