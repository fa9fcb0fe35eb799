// Declarations in general, and those of namespaces, aliases and enumerations.
#include <algorithm>

#include "common/cpp/library/left_out.h"
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {

// outer-declaration = ";" | namespace | "extern" string "{" outer-declaration* "}" | declaration
void Parser::outer_declaration() {
  skip_attributes();
  if (at("extern") && peek(1).kind == Token::Kind::string && (peek(2).is(";") || peek(2).is("[")))
    refuse(peek(), "unsupported.word", {"extern \"…\" " + std::string(peek(2).text)});
  if (accept(";")) return;
  if (at("namespace")) return namespace_definition();
  if (peek(1).is("namespace") && at("inline"))
    refuse(peek(), "unsupported.word", {"inline namespace"});
  if (at("extern") && peek(2).is("{")) {
    if (at_.scope != unit_.global || !peek(1).is("\"C\""))
      refuse(peek(), "unsupported.word", {"extern \"…\" {"});
    at_.next += 3;
    const Nested nested(*this);
    for (++c_blocks_; !accept("}");) outer_declaration();
    --c_blocks_;
    return;
  }
  for (const char* word : {"if", "else", "for", "while", "do", "switch", "return"}) {
    if (at(word)) refuse(peek(), "problem.outside_function");
  }
  declaration(nullptr);
}

// declaration = keyword-declaration | specifiers (function | (variable ("," variable)*)? ";")
//             | specifiers pointers binding-names initialiser ";"
void Parser::declaration(Stmts* out) {
  if (keyword_declaration()) return;
  const Specifiers words = specifiers();
  const TypeRef base = words.type != nullptr ? words.type : nothing();
  if (words.defined_type != nullptr && (at_end() || at("}") || at("using") || at("namespace") ||
                                        (peek().line > previous().line && at_declaration())))
    refuse(*words.defined_type, "problem.missing_semicolon");
  if (words.has_c_linkage && words.defined_type != nullptr)
    refuse(previous(), "unsupported.word", {"extern \"C\" struct"});
  if (words.has_tag && accept(";")) {
    if (base->is_const) refuse(previous(), "problem.missing_name", {"const"});
    if (base->is(Sort::record) && base->record->name.empty() && !words.is_typedef)
      refuse(previous(), "problem.missing_name", {"struct"});
    return words.allow_only("typedef");
  }
  if (base->is(Sort::placeholder) && at_binding()) {
    words.allow_only("static");
    const Token& first = peek();
    TypeRef type = pointers(base);
    const std::vector<const Token*> names = binding_names();
    Expr* const value = initialiser(type, first, true);
    refuse_early_use(names, previous());
    Object* const whole = new_object({}, type, first);
    whole->is_static = out == nullptr || words.is_static;
    define_variable(whole, value, out);
    bind_names(names, whole);
  } else {
    TypeRef deduced_before = nullptr;
    do {
      const Declarator declared = declarator(base, Naming::required);
      if (words.is_typedef) {
        words.allow_only("typedef");
        if (declared.qualifier != nullptr || declared.token->kind != Token::Kind::name)
          refuse(*declared.token, "problem.missing_name", {"typedef"});
        check_function_type(declared);
        declare_type(*declared.token, declared.type);
      } else if (!declared.type->is(Sort::function)) {
        variable_declaration(words, declared, out);
        if (!base->is(Sort::placeholder) || declared.qualifier != nullptr) continue;
        TypeList bound(auto_slot + 1);
        deduce(declared.type->unreferenced(),
               at_.scope->symbols.at(declared.name)->variable->type->unreferenced(), bound);
        const TypeRef type = bound[auto_slot];
        if (type == nullptr) continue;
        if (const TypeRef before = std::exchange(deduced_before, type);
            before != nullptr && before != type)
          refuse(*declared.token, "problem.autos_differ",
                 {spelling_of(before->plain), spelling_of(type->plain)});
      } else if (has_placeholder(base) && (deduced_before != nullptr || at(","))) {
        refuse(*declared.token, "problem.cannot_deduce", {declared.name});
      } else if (function_declaration(words, declared)) {
        return;
      }
    } while (accept(","));
  }
  expect(";");
}

// keyword-declaration = using | static-assertion | template
bool Parser::keyword_declaration() {
  if (at("using")) {
    using_declaration();
  } else if (at("static_assert")) {
    static_assertion();
  } else if (at("template") && peek().in_library()) {
    template_declaration();
  } else {
    return false;
  }
  return true;
}

// namespace = "namespace" (name ("::" name)*)? "{" outer-declaration* "}"
//           | "namespace" name "=" qualified-name ";"
void Parser::namespace_definition() {
  take();
  if (peek(1).is("=")) {
    const Token& alias = expect_name();
    take();
    Scope* const space = scope_named(qualified_name());
    if (const auto known = at_.scope->symbols.find(alias.text);
        known == at_.scope->symbols.end() || known->second->space != space)
      declare(at_.scope, alias, alias.text,
              {.kind = Symbol::Kind::space, .is_alias = true, .space = space});
    expect(";");
    return;
  }
  skip_attributes();
  if (at_.scope->kind != Scope::Kind::space)
    refuse(previous(), "problem.unexpected", {"namespace"});
  if (c_blocks_ > 0) refuse(previous(), "unsupported.word", {"extern \"C\" { namespace"});
  // With one file to a program, a namespace with no name needs no scope.
  const int unnamed = at("{") ? 1 : 0;
  Scope* space = at_.scope;
  for (int parts = 0; !at("{") && (parts == 0 || accept("::")); ++parts) {
    if (at("inline")) refuse(peek(), "unsupported.word", {"inline namespace"});
    const Token& name = expect_name();
    if (parts + at_.nesting >= dialect_.max_nesting)
      refuse(name, "limit.nesting", {std::to_string(dialect_.max_nesting)});
    const auto known = space->symbols.find(name.text);
    Scope* const outer = space;
    space =
        known != space->symbols.end() && !known->second->is_alias ? known->second->space : nullptr;
    if (space != nullptr && unnamed_spaces_ > 0)
      refuse(name, "unsupported.word", {"namespace { namespace " + std::string(name.text)});
    if (space != nullptr && (space == std_ || space->parent == std_))
      refuse(name, "unsupported.word", {"namespace std"});
    if (space == nullptr) {
      space = new_scope(Scope::Kind::space, outer);
      declare(outer, name, name.text, {.kind = Symbol::Kind::space, .space = space});
    }
  }
  expect("{");
  const Nested nested(*this, space);
  unnamed_spaces_ += unnamed;
  while (!accept("}")) outer_declaration();
  unnamed_spaces_ -= unnamed;
}

// using = "using" (("namespace" | "enum") qualified-name | name "=" type-id | qualified-name) ";"
void Parser::using_declaration() {
  take();
  if (accept("namespace")) {
    const Name named = qualified_name();
    if (named.type != nullptr || at_.scope->kind == Scope::Kind::record)
      refuse(*named.token, "problem.unexpected", {named.text});
    at_.scope->used.push_back(scope_named(named));
    at_.scope->used_since.push_back(++serial_);
  } else if (accept("enum")) {
    const Name named = qualified_name();
    const Scope& enumerators = *scope_named(named);
    if (named.type == nullptr || !named.type->is(Sort::enumeration))
      refuse(*named.token, "problem.missing_type");
    count_work(enumerators.symbols.size());
    for (const auto& [name, symbol] : enumerators.symbols)
      declare(at_.scope, previous(), name, *symbol);
  } else if (peek(1).is("=") || peek(1).is("[")) {
    const Token& name = expect_name();
    skip_attributes();
    expect("=");
    declare_type(name, type_id());
  } else {
    do {
      const Name name = qualified_name();
      if (name.symbol == nullptr) refuse_unknown(name);
      const bool is_member =
          name.symbol->home != nullptr && name.symbol->home->kind == Scope::Kind::record;
      if (name.qualifier == nullptr || is_member || name.symbol->space != nullptr ||
          at_.scope->kind == Scope::Kind::record)
        refuse(*name.token, "problem.unexpected", {name.text});
      Symbol*& known = at_.scope->symbols[name.text];
      if (known != nullptr && (known->variable != name.symbol->variable ||
                               known->expression != name.symbol->expression ||
                               (known->type != name.symbol->type &&
                                known->kind == name.symbol->kind && known->procedures.empty())))
        (name.type != nullptr ? refuse_unsure : refuse)(*name.token, "problem.declared_twice",
                                                        {name.text});
      Symbol& brought = unit_.symbols.emplace_back(*name.symbol);
      brought.serial = ++serial_;
      known = merged(known, &brought);
    } while (accept(","));
  }
  expect(";");
}

// static-assertion = "static_assert" "(" conditional ("," string)? ")" ";"
void Parser::static_assertion() {
  take();
  expect("(");
  Expr* const claim = truth_of(conditional());
  if (accept(",")) {
    if (peek().kind != Token::Kind::string) refuse_next("\"…\"");
    string_literal();
  }
  expect(")");
  expect(";");
  if (required_constant(claim) == 0)
    refuse(claim->place(), "problem.static_assert", {quoted(*claim)});
}

void Parser::declare_type(const Token& token, TypeRef type) {
  const auto known = at_.scope->symbols.find(token.text);
  if (known != at_.scope->symbols.end() && known->second->type == type) {
    // In a struct, a name may be made by one typedef at most.
    const bool is_again =
        std::exchange(known->second->has_typedef, true) || known->second->is_alias;
    if (at_.scope->kind != Scope::Kind::record || !is_again) return;
    refuse(token, "problem.declared_twice", {token.text});
  }
  if (has_placeholder(type)) refuse(token, "problem.unknown_type", {"auto"});
  if (at_.scope == unit_.global && !unit_.sources->headers.empty() && !in_box() &&
      !token.text.ends_with("_t") && is_left_out_name(token.text, false))
    refuse_unsure(token, "problem.library_name", {token.text});
  if (type->is(Sort::record) && type->record->name.empty()) type->record->name = token.text;
  const bool is_own_name = type->is(Sort::record) && type->record->scope->name == token.text;
  declare(at_.scope, token, token.text,
          {.kind = Symbol::Kind::type, .is_alias = !is_own_name, .type = type});
}

// enum-specifier = "enum" ("class" | "struct")? name? (":" specifiers)? enumerators?
TypeRef Parser::enum_specifier(Specifiers& words) {
  take();
  const bool is_scoped = accept("class") || accept("struct");
  skip_attributes();
  const bool is_new = at("{") || at(":") || peek(1).is("{") || peek(1).is(":") || peek(1).is(";");
  if (!is_new) {
    const Name name = qualified_name();
    const TypeRef known = name.symbol != nullptr ? name.symbol->type : nullptr;
    if (known == nullptr) refuse_unknown(name);
    if (!known->is(Sort::enumeration)) refuse(*name.token, "problem.declared_twice", {name.text});
    return known;
  }
  const Token* const name = peek().kind == Token::Kind::name ? &take() : nullptr;
  if (is_scoped && name == nullptr) expect_name();
  const bool is_fixed = accept(":");
  const Nested nested(*this);
  const TypeRef stored = is_fixed ? inner_specifiers("").type : number(Type::int32);
  if (stored == nullptr || !stored->is(Sort::number) || is_floating(stored->number))
    refuse(previous(), "problem.missing_type");
  if (!at("{") && !is_fixed && !is_scoped) refuse_next("{");
  if (!at("{")) refuse(previous(), "unsupported.word", {"enum …;"});
  Enumeration& enumeration = unit_.enumerations.emplace_back(
      Enumeration{std::string(name != nullptr ? name->text : "enum"),
                  new_scope(Scope::Kind::space, at_.scope), is_scoped, is_fixed || is_scoped});
  TypeInfo* const type = types_.add(
      {.sort = Sort::enumeration, .number = stored->number, .enumeration = &enumeration});
  if (name != nullptr)
    declare(at_.scope, *name, name->text, {.kind = Symbol::Kind::type, .type = type});
  enumerators(*type);
  words.defined_type = &previous();
  return type;
}

// enumerators = "{" (name ("=" conditional)? ","?)* "}"
void Parser::enumerators(TypeInfo& type) {
  const bool is_fixed = type.enumeration->is_fixed;
  Scope* const outer = at_.scope;
  const Nested nested(*this, type.enumeration->scope);
  Exprs values;
  std::int64_t lowest = 0;
  std::int64_t highest = 0;
  bool needs_top_bit = false;
  // Until the closing brace, each is a plain number, of the type of what gave it.
  Type held = type.number;
  take();
  for (Cell next = 0; !accept("}"); ++next) {
    const Token& name = expect_name();
    skip_attributes();
    if (accept("=")) {
      Expr* const value = value_of(conditional());
      if (!value->type->is_integral()) refuse_conversion(*value, number(type.number));
      next = required_constant(value);
      if (!is_fixed) held = value->type->number;
    }
    const bool fits = convert(next, Type::int64, held).cell == next;
    if (is_fixed && !fits)
      refuse(name, "problem.narrowing", {std::to_string(whole_in(next)), type_name(type.number)});
    lowest = std::min(lowest, whole_in(next));
    highest = std::max(highest, whole_in(next));
    if (!fits) held = Type::long64;
    needs_top_bit = needs_top_bit || (is_unsigned(held) && whole_in(next) < 0);
    values.push_back(constant(number(held), next));
    const Symbol symbol{.kind = Symbol::Kind::expression, .expression = values.back()};
    declare(at_.scope, name, name.text, symbol);
    if (!type.enumeration->is_scoped) declare(outer, name, name.text, symbol);
    if (!at("}")) expect(",");
  }
  if (!is_fixed && (lowest < INT32_MIN || highest > INT32_MAX))
    type.number = lowest >= 0 && highest <= UINT32_MAX ? Type::uint32 : Type::long64;
  if (!is_fixed && needs_top_bit) type.number = Type::ulong64;
  for (Expr* value : values) value->type = &type;
}

}  // namespace shmup::cpp
