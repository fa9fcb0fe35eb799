// Declaring and defining functions.
#include <algorithm>

#include "common/cpp/library/natives.h"
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

bool has_same_parameters(const Procedure& a, const Procedure& b) {
  const auto same = [](const Parameter& x, const Parameter& y) {
    return x.type->plain == y.type->plain;
  };
  return a.is_variadic == b.is_variadic &&
         std::equal(a.parameters.begin(), a.parameters.end(), b.parameters.begin(),
                    b.parameters.end(), same);
}

// Only then can a compiler build the local in the result's place, and run no copy constructor.
bool is_all_that_is_returned(const Object& local) {
  const Token* const body = local.owner->definition;
  for (const Token* token = body; token != body + body->partner; ++token) {
    if (!token->is("return")) continue;
    const Token* name = token + 1;
    while (name->is("(")) ++name;
    if (!name->is(local.name) || !name[name - token].is(";")) return false;
  }
  return true;
}

// Not if all that copies it is a `Ship(Ship&)`.
bool can_move(const TypeInfo& type) {
  bool needs_variable = false;
  for (const Procedure* constructor :
       type.record != nullptr ? type.record->constructors : Procedures{}) {
    if (!constructor->takes_own_kind()) continue;
    const TypeRef source = constructor->parameters[0].type;
    if (!source->is(Sort::reference) || source->element->is_const) return true;
    needs_variable = true;
  }
  return !needs_variable;
}

}  // namespace

Procedure* Parser::new_procedure(const Token& token, TypeRef result, Scope* scope) {
  return &unit_.procedures.emplace_back(
      Procedure{.name = token.text, .token = &token, .result = result->plain, .scope = scope});
}

// function = declarator ("=" special-definition | (":" member-initialisers)? block)?
// True when it had a body, which ends the declaration.
bool Parser::function_declaration(const Specifiers& words, const Declarator& declared) {
  if (at("override") || at("final")) refuse(peek(), "unsupported.inheritance", {peek().text});
  refuse_if_unsupported();
  if (at("&") || at("&&") || at("volatile"))
    refuse(peek(), "unsupported.word", {"() " + std::string(peek().text)});
  if (words.defined_type != nullptr) refuse(*words.defined_type, "problem.missing_semicolon");
  check_words(words, declared);
  if (declared.name == "~") return destructor_declaration(declared);
  const bool has_body = at("{") || at(":");
  if (has_body && at_.scope->kind == Scope::Kind::block && at_.generic == nullptr)
    refuse(*declared.token, "problem.function_inside_function", {declared.name});
  Procedure& procedure = *declare_procedure(words, declared);
  if ((has_body || at("=")) &&
      (procedure.definition != nullptr || procedure.is_defaulted || procedure.is_deleted))
    (procedure.is_in_unnamed_space == (unnamed_spaces_ > 0) ? refuse : refuse_unsure)(
        *declared.token, "problem.declared_twice", {declared.name});
  if (accept("=")) special_definition(procedure);
  if (Record* record = procedure.record; procedure.takes_own_kind()) {
    const bool is_own = !procedure.is_defaulted && !procedure.is_deleted;
    if (!record->is_library && (procedure.is_constructor || procedure.name == "operator=")) {
      record->limits_copies = record->lacks_move = true;
      if (procedure.parameters[0].type->is(Sort::rvalue_reference)) record->declares_move = true;
    }
    record->copies_itself = record->copies_itself || (procedure.is_constructor && is_own);
    record->assigns_itself = record->assigns_itself || (procedure.name == "operator=" && is_own);
  }
  if (open_records_ == 0) check_default_arguments(procedure);
  if (open_records_ > 0) waiting_defaults_.push_back(&procedure);
  if (!has_body) return false;
  if (procedure.is_variadic && !peek().in_library())
    refuse(*declared.token, "unsupported.word", {"(...)"});
  procedure.definition = at_.next;
  procedure.token = declared.token;
  procedure.is_always_linked = at_.scope->kind == Scope::Kind::space && !words.is_inline &&
                               !words.is_constexpr && !declared.token->in_library();
  // The braces of `: x{1}` follow a name. Those of the body do not.
  while (!at_end() && !at(";") && peek().partner >= 0 &&
         !(at("{") && (at_.next == procedure.definition || previous().partner < 0)))
    skip_brackets();
  if (!at("{")) refuse_next("{");
  skip_brackets();
  if (declared.token->in_library()) return true;
  if (open_records_ > 0) {
    waiting_bodies_.push_back(&procedure);
  } else {
    define(procedure, *declared.token);
  }
  return true;
}

Procedure* Parser::declare_procedure(const Specifiers& words, const Declarator& declared) {
  Scope* home = declared.qualifier != nullptr ? declared.qualifier
                : at_.generic != nullptr      ? at_.generic->scope
                                              : at_.scope;
  if ((words.is_friend && declared.qualifier == nullptr) || home->kind == Scope::Kind::block)
    home = enclosing_space(home);
  Procedure* procedure = new_procedure(*declared.token, declared.type->element, home);
  Record* const record = home->record;
  procedure->name = declared.name;
  procedure->parameters = declared.parameters;
  if (procedure->parameters.empty()) {
    for (const TypeRef type : declared.type->parameters) procedure->parameters.push_back({type});
  }
  procedure->is_variadic = declared.type->is_variadic;
  procedure->record = record;
  procedure->access = record != nullptr ? at_.access : Access::everyone;
  procedure->is_constructor = words.type == nullptr && !declared.is_conversion;
  procedure->gives_const = declared.gives_const;
  procedure->serial = ++serial_;
  procedure->is_in_unnamed_space = unnamed_spaces_ > 0;
  procedure->is_static = words.is_static;
  procedure->is_explicit = words.is_explicit;
  procedure->is_constexpr = words.is_constexpr;
  procedure->is_noexcept = declared.is_noexcept;
  procedure->is_constrained = declared.is_constrained;
  procedure->has_c_linkage =
      home == unit_.global && (words.has_c_linkage || c_blocks_ > 0 || declared.name == "main");
  procedure->is_inline = words.is_inline && declared.token->in_library();
  procedure->generic = at_.generic;
  if (record != nullptr && !words.is_static)
    procedure->self_type = types_.constant(record->type, declared.is_const_member);
  const bool lacks_object =
      procedure->self_type == nullptr &&
      (words.type == nullptr || declared.is_const_member || declared.is_conversion);
  if (lacks_object || (procedure->is_constructor && (declared.name != record->scope->name ||
                                                     !procedure->result->is(Sort::nothing))))
    refuse(*declared.token, "problem.missing_type");
  const auto is_auto = [](const Parameter& parameter) { return has_placeholder(parameter.type); };
  if (at_.generic == nullptr &&
      std::any_of(procedure->parameters.begin(), procedure->parameters.end(), is_auto))
    refuse(*declared.token, "unsupported.template", {"auto"});

  check_operator(*procedure);
  check_library_clash(*procedure);

  const bool must_exist = declared.qualifier != nullptr;
  if (procedure->is_constructor) {
    record->is_aggregate = false;
    if (procedure->takes_own_kind() && !procedure->parameters[0].type->is_reference())
      refuse(*declared.token, "problem.incomplete_type", {record->name});
    return redeclared(record->constructors, procedure, must_exist);
  }
  const auto overloads_in = [&](Scope* scope) {
    const auto known = scope->symbols.find(declared.name);
    return known != scope->symbols.end() && known->second->kind == Symbol::Kind::procedures
               ? known->second
               : declare(scope, *declared.token, declared.name, {.kind = Symbol::Kind::procedures});
  };
  const bool is_local = at_.scope->kind == Scope::Kind::block && at_.generic == nullptr;
  procedure->is_hidden = words.is_friend || is_local;
  // Here it would hide the struct outside the block too.
  if (const auto known = home->symbols.find(declared.name);
      is_local && known != home->symbols.end() && known->second->kind == Symbol::Kind::type)
    refuse_unsure(*declared.token, "problem.declared_twice", {declared.name});
  procedure = redeclared(overloads_in(home)->procedures, procedure, must_exist);
  if (is_local) redeclared(overloads_in(at_.scope)->procedures, procedure, false);
  if (words.is_friend) check_access(procedure->access, record, *declared.token);
  if (declared.is_conversion && !must_exist) record->conversions.push_back(procedure);
  if (words.is_friend && at_.scope->record != nullptr) {
    at_.scope->record->friends.push_back(procedure);
    if (at("{") || at("=")) procedure->scope = at_.scope;
  }
  return procedure;
}

// The earlier declaration that `procedure` repeats, or else itself, added to the others.
Procedure* Parser::redeclared(Procedures& others, Procedure* procedure, bool must_exist) {
  const auto is_const = [](const Procedure* member) {
    return member->self_type != nullptr && member->self_type->is_const;
  };
  count_work(others.size() / 4);
  for (Procedure* other : others) {
    if (other == procedure) return other;
    if (other->token->in_library() || is_const(other) != is_const(procedure)) continue;
    // C has no overloads.
    const bool is_same = has_same_parameters(*other, *procedure);
    if (is_same ? other->is_noexcept != procedure->is_noexcept ||
                      (other->is_constexpr != procedure->is_constexpr && !in_box()) ||
                      procedure->has_c_linkage > other->has_c_linkage
                : other->has_c_linkage && procedure->has_c_linkage)
      refuse(*procedure->token, "problem.declared_otherwise", {procedure->name});
    if (!is_same) continue;
    if (other->gives_const != procedure->gives_const ||
        (other->deduced_from != nullptr ? other->deduced_from : other->result) !=
            procedure->result ||
        (other->record != nullptr && !must_exist) ||
        enclosing_space(other->scope) != enclosing_space(procedure->scope) ||
        (procedure->is_static && !other->is_static && !in_box()))
      (other->is_in_unnamed_space == procedure->is_in_unnamed_space ? refuse : refuse_unsure)(
          *procedure->token, "problem.declared_twice", {procedure->name});
    other->is_hidden = other->is_hidden && procedure->is_hidden;
    for (std::size_t i = 0; i < other->parameters.size(); ++i) {
      Parameter& known = other->parameters[i];
      const Parameter& again = procedure->parameters[i];
      if (known.fallback != nullptr && again.fallback != nullptr)
        refuse(*again.fallback, "problem.default_twice", {procedure->name});
      const Parameter& defaulted = again.fallback != nullptr ? again : known;
      const Parameter& named = other->definition == nullptr ? again : known;
      known = {named.type, named.name, defaulted.fallback, defaulted.horizon};
    }
    return other;
  }
  if (must_exist) refuse(*procedure->token, "problem.no_such_declaration", {procedure->name});
  const auto has_default = [](const Parameter& parameter) { return parameter.fallback != nullptr; };
  if (!std::is_partitioned(procedure->parameters.rbegin(), procedure->parameters.rend(),
                           has_default))
    refuse(*procedure->token, "problem.default_order", {procedure->name});
  refuse_late_swap(*procedure);
  others.push_back(procedure);
  return procedure;
}

// special-definition = "default" | "delete"; in the library also "native"
void Parser::special_definition(Procedure& procedure) {
  if (peek().in_library() && accept("native")) {
    procedure.native = native_index(procedure.name);
  } else if (accept("delete")) {
    procedure.is_deleted = true;
  } else if (at("default") && procedure.scope->record != nullptr) {
    take();
    check_defaulted(procedure);
    const auto has_its_own = [](const Field* field) {
      const Record* const held = without_ranks(field->type)->record;
      return held != nullptr && (held->copies_itself || held->assigns_itself);
    };
    // Outside its struct it is compiled at once, whether or not it is used.
    if (const Record* record = procedure.record;
        procedure.takes_own_kind() && record->is_complete &&
        std::any_of(record->fields.begin(), record->fields.end(), has_its_own))
      refuse(previous(), "unsupported.own_copy", {record->name});
    procedure.is_defaulted = procedure.is_constexpr = true;
    // What stands above it may have called it already.
    if (procedure.is_constructor && procedure.parameters.empty() && open_records_ == 0 &&
        !peek().in_library())
      define(procedure, *procedure.token);
  } else if (at("default") && procedure.name.starts_with("operator") &&
             procedure.name.ends_with('=')) {
    refuse_unsure(peek(), "problem.unexpected", {peek().text});
  } else {
    refuse(
        peek(),
        at("0") && procedure.record != nullptr ? "unsupported.inheritance" : "problem.unexpected",
        {peek().text});
  }
}

// Parses the body, unless that is done or it has none yet.
void Parser::define(Procedure& procedure, const Token& use) {
  const bool has_text = procedure.definition != nullptr && procedure.generic == nullptr;
  if (procedure.body != nullptr || procedure.is_parsing || !(has_text || procedure.is_defaulted))
    return;
  try {
    const Elsewhere there(*this, has_text ? procedure.definition : procedure.token, procedure.scope,
                          &procedure);
    procedure.is_parsing = true;
    function_body(procedure);
    procedure.is_parsing = false;
  } catch (Refusal& refusal) {
    procedure.is_parsing = false;
    if (refusal.place.file != library_file || use.in_library()) throw;
    // A compiler reads the library's bodies last, when it knows the operators further down too.
    const auto is_operator = [](const Token& token) { return token.is("operator"); };
    const Token* const last = &unit_.tokens.back();
    if (refusal.message.key == "problem.operand_types" && !has_read_all_ && trials_ == 0 &&
        procedure.deduced_from == nullptr && !has_placeholder(procedure.result) &&
        &use >= unit_.tokens.data() && &use < last && std::any_of(&use, last, is_operator)) {
      put_off_bodies_.emplace_back(&procedure, &use);
      return;
    }
    refusal.place = use;
    // Ours moves its value where the real one builds it in place.
    if (procedure.record != nullptr && procedure.record->name == "optional")
      unit_.sources->unsure_of.insert("problem.library_use");
    if (refusal.message.key.starts_with("problem."))
      refusal.message = {"problem.library_use", {std::string(procedure.name)}, {refusal.message}};
    throw;
  }
}

void Parser::begin_body(Procedure& procedure) {
  at_.scope = new_block();
  procedure.arguments.clear();
  if (procedure.self_type != nullptr) {
    procedure.self = new_object({}, types_.reference_to(procedure.self_type), *procedure.token);
    const bool is_closure = procedure.record == nullptr || procedure.record->is_closure;
    if (!is_closure) declare(at_.scope, *procedure.token, "this", {.variable = procedure.self});
  }
  for (const Parameter& parameter : procedure.parameters) {
    const Token& token = parameter.name != nullptr ? *parameter.name : *procedure.token;
    if (!is_complete(parameter.type))
      refuse(token, "problem.incomplete_type", {spelling_of(parameter.type)});
    procedure.arguments.push_back(new_object(token.text, parameter.type, token));
    if (parameter.name != nullptr)
      declare(at_.scope, token, token.text, {.variable = procedure.arguments.back()});
  }
}

void Parser::function_body(Procedure& procedure) {
  begin_body(procedure);
  Stmt* const body = new_statement(Stmt::Kind::block, peek());
  if (procedure.is_defaulted && !procedure.is_constructor) {
    Expr* const left =
        variable(procedure.self != nullptr ? procedure.self : procedure.arguments.front());
    Expr* const equal = memberwise_equal(left, variable(procedure.arguments.back()));
    body->body.push_back(return_statement(
        procedure.name == "operator==" ? equal : operation(Op::logical_not, equal), peek()));
  } else {
    if (procedure.is_constructor) body->body.push_back(member_initialisers(procedure));
    if (!procedure.is_defaulted) {
      for (expect("{"); !accept("}");) statement(body->body);
    }
  }
  body->last = &previous();
  if (has_placeholder(procedure.result)) return_statement(nullptr, previous());
  if (procedure.name == "main" && procedure.scope == unit_.global &&
      procedure.result->is_number(Type::int32))
    body->body.push_back(return_statement(constant(procedure.result, 0), previous()));
  // The real initializer_list only looks at its elements, which outlive the call.
  const auto is_list = [](const Parameter& parameter) {
    return is_library_type(parameter.type, "initializer_list");
  };
  if (!procedure.token->in_library() &&
      (procedure.result->is(Sort::pointer) || procedure.result->is_reference()) &&
      std::any_of(procedure.parameters.begin(), procedure.parameters.end(), is_list))
    unit_.sources->unsure_of.insert("fault.dangling.moved");
  procedure.body = body;
  if (procedure.is_constexpr) check_constexpr_function(procedure);
}

// `value` is null for a bare return.
Stmt* Parser::return_statement(Expr* value, const Token& first) {
  Procedure& procedure = *at_.procedure;
  const bool gives_nothing = value == nullptr || value->type->is(Sort::nothing);
  if (has_placeholder(procedure.result)) {
    if (!gives_nothing && value->form == Form::braces)
      refuse(value->place(), "problem.returns_braces");
    procedure.deduced_from = procedure.result;
    if (!gives_nothing) procedure.result = deduced(procedure.result, value, first)->plain;
    if (procedure.result->is(Sort::placeholder)) procedure.result = nothing();
  } else if (procedure.deduced_from != nullptr && !gives_nothing) {
    const TypeRef other = deduced(procedure.deduced_from, value, first)->plain;
    if (other != procedure.result)
      refuse(value->place(), "problem.returns_differ",
             {spelling_of(procedure.result), spelling_of(other)});
  }
  const TypeRef result = procedure.result;
  if (result->is(Sort::nothing) != gives_nothing)
    refuse(first, gives_nothing ? "problem.return_needs_value" : "problem.return_has_value",
           {procedure.name, spelling_of(result)});
  if (gives_nothing) return new_statement(Stmt::Kind::give_back, first, value);
  // GCC reads a constant that is returned, which then needs no capture.
  if (value->form == Form::constant && !result->is_reference()) value->variable = nullptr;
  // A local is about to end, so it is moved out, as compilers do.
  const Object* const local = value->form == Form::variable ? value->variable : nullptr;
  if (local != nullptr && !local->is_static && local->type->plain == result &&
      !result->is_scalar() && !result->is_reference()) {
    const bool is_argument =
        std::count(procedure.arguments.begin(), procedure.arguments.end(), local) > 0;
    check_copy(*value, true, false);
    const bool has_own_copy = result->is(Sort::record) && result->record->copies_itself;
    value =
        is_argument || (has_own_copy && !is_all_that_is_returned(*local))
            ? viewed_as(value, value->type, can_move(*result) ? Category::xvalue : Category::lvalue)
            : make(Form::read, result, value);
    if (value->form == Form::read) value->flag = true;
  }
  if (local != nullptr && !local->is_static && local->type->is(Sort::record) &&
      local->type->plain != result && !result->is_reference()) {
    Expr* const ending = viewed_as(value, value->type, Category::xvalue);
    const Procedure* const taker = converting_constructor(ending, result);
    if (taker != nullptr && !taker->parameters[0].type->is(Sort::reference)) value = ending;
  }
  if (local != nullptr && local->initial != nullptr) note_moved_into_place(*local->initial);
  value = converted(value, result);
  note_moved_into_place(*value);
  return new_statement(Stmt::Kind::give_back, first, value);
}

}  // namespace shmup::cpp
