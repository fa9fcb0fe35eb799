// Structs and classes.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {

// record-specifier = ("struct" | "class") qualified-name? record-body?
TypeRef Parser::record_specifier(Specifiers& words) {
  const Access access = take().is("class") ? Access::members : Access::everyone;
  skip_attributes();
  refuse_if_unsupported();
  TypeRef type = nullptr;
  if (at("{")) {
    type = new_record("", at_.scope);
  } else {
    const Name name = qualified_name();
    accept("final");
    const bool declares =
        (at("{") || at(":") || (at(";") && !words.is_friend)) && name.qualifier == nullptr;
    if (name.symbol != nullptr && (!declares || name.symbol->home == at_.scope))
      type = name.symbol->type;
    if (type == nullptr && name.qualifier != nullptr && name.symbol != nullptr)
      refuse_unsure(*name.token, "problem.missing_type");
    if (type == nullptr && name.qualifier != nullptr) refuse_unknown(name);
    if (type == nullptr) {
      // `struct Enemy* target;` is enough to declare Enemy.
      const bool befriends = words.is_friend && at(";");
      Scope* home = declares || befriends ? at_.scope : enclosing_space(at_.scope);
      while (befriends && home->kind == Scope::Kind::record) home = home->parent;
      TypeRef& named = records_[{home, name.text}];
      type = named = named != nullptr ? named : new_record(name.text, home);
      if (!befriends)
        declare(home, *name.token, name.text, {.kind = Symbol::Kind::type, .type = type});
    }
    if (at("{")) check_inside(name.qualifier, *name.token);
    if (name.symbol != nullptr && name.symbol->is_alias && name.symbol->type == type)
      refuse(*name.token, "problem.struct_before_alias", {name.text});
    if (!type->is(Sort::record) ||
        (at("{") && (type->record->is_complete || type->record->is_open)))
      refuse(*name.token, "problem.declared_twice", {name.text});
  }
  if (at(":")) refuse(peek(), "unsupported.inheritance", {":"});
  if (at("{")) {
    if (words.is_friend) refuse(peek(), "problem.type_defined_here");
    record_body(*type->record, access);
    words.defined_type = &previous();
  }
  return type;
}

TypeRef Parser::new_record(std::string_view name, Scope* parent) {
  Record& record = unit_.records.emplace_back(
      Record{.name = std::string(name), .scope = new_scope(Scope::Kind::record, parent)});
  record.scope->name = name;
  record.scope->record = &record;
  record.is_library = peek().in_library();
  record.limits_copies = record.is_library && name == "ostream";
  record.is_never_moved = record.is_library && name == "initializer_list";
  record.type = types_.add({.sort = Sort::record, .record = &record});
  return record.type;
}

// record-body = "{" (("public" | "private" | "protected") ":" | member-declaration)* "}"
void Parser::record_body(Record& record, Access access) {
  const Access outer_access = std::exchange(at_.access, access);
  Template* const outer_generic = std::exchange(at_.generic, nullptr);
  record.is_open = true;
  ++open_records_;
  take();
  for (const Nested nested(*this, record.scope); !accept("}");) {
    if (accept("public") || accept("private") || accept("protected")) {
      at_.access = previous().is("public") ? Access::everyone : Access::members;
      expect(":");
    } else if (!(record.is_library && put_off_member(record)) && !accept(";") &&
               !keyword_declaration()) {
      member_declaration(record);
    }
  }
  at_.access = outer_access;
  at_.generic = outer_generic;
  if (const auto same = record.scope->symbols.find(record.scope->name);
      same != record.scope->symbols.end() && !record.is_library &&
      (same->second->field == nullptr || !record.constructors.empty()))
    refuse(previous(), "problem.declared_twice", {record.name});
  record.is_open = false;
  record.is_complete = true;
  record.lacks_move = record.lacks_move && !record.declares_move;
  record.is_never_moved = record.is_never_moved || record.lacks_move;
  if (!record.is_library) complete_waiting_instances();
  if (--open_records_ == 0 && !record.is_library) parse_waiting_members();
}

// member-declaration = specifiers (function | (declarator initialiser? ("," …)*)? ";")
void Parser::member_declaration(Record& record) {
  const Specifiers words = specifiers();
  if (words.defined_type != nullptr &&
      (at("}") || (peek().line > previous().line && !peek(1).is("[") && at_declaration())))
    refuse(*words.defined_type, "problem.missing_semicolon");
  if (words.type != nullptr && at(";") && (words.has_tag || words.is_friend)) {
    words.allow_only("friend typedef");
    if (words.type->is_const && words.has_tag)
      refuse(previous(), "problem.missing_name", {"const"});
    if (words.type->is(Sort::record) && words.type->record->name.empty())
      refuse(previous(), "unsupported.word", {"struct { … };"});
    if (words.is_friend && words.type->is(Sort::record))
      record.friends.push_back(words.type->record);
    take();
    return;
  }
  do {
    if (at(":")) refuse(peek(), "unsupported.bit_field");
    const Declarator declared =
        declarator(words.type != nullptr ? words.type : nothing(), Naming::required);
    if (at("(")) refuse(peek(), "problem.member_brackets", {declared.name});
    if (words.is_typedef) {
      words.allow_only("typedef");
      check_function_type(declared);
      declare_type(*declared.token, declared.type);
    } else if (declared.type->is(Sort::function)) {
      if (function_declaration(words, declared)) return;
    } else if (words.is_static || words.type == nullptr) {
      variable_declaration(words, declared, nullptr);
    } else {
      if (at(":")) refuse(peek(), "unsupported.bit_field");
      if (words.is_constexpr)
        refuse(*declared.token, "problem.static_needs_inline", {declared.name});
      if (declared.qualifier != nullptr) refuse(declared.token[-1], "problem.unexpected", {"::"});
      words.allow_only(declared.type->is_const || declared.type->is_reference() ? "" : "mutable");
      Field* const field = add_field(record, *declared.token, declared.name, declared.type);
      field->is_mutable = words.is_mutable;
      field->is_volatile = words.is_volatile;
      field->access = at_.access;
      if (at_.access != Access::everyone) record.is_aggregate = false;
      declare(record.scope, *declared.token, declared.name,
              {.kind = Symbol::Kind::field, .field = field});
      if (!at("=") && !at("{")) continue;
      field->initialiser = at_.next;
      skip_initialiser();
      if (!record.is_library) waiting_fields_.emplace_back(&record, field);
    }
  } while (accept(","));
  expect(";");
}

Field* Parser::add_field(Record& record, const Token& token, std::string_view name, TypeRef type) {
  if (type->is(Sort::array) && type->count == unknown_count && !record.fields.empty() && at(";"))
    refuse_unsure(token, "problem.incomplete_type", {spelling_of(type)});
  if (has_placeholder(type))
    refuse(token, type->is(Sort::pattern) ? "problem.needs_element_type" : "problem.cannot_deduce",
           {type->is(Sort::pattern) ? type->generic->name : name});
  if (!is_complete(type)) refuse(token, "problem.incomplete_type", {spelling_of(type)});
  record.fields.push_back(&unit_.fields.emplace_back(Field{name, type, &token, record.cells}));
  record.cells =
      std::min(record.cells + cells_in(type), static_cast<std::int64_t>(max_memory_cells));
  record.depth = std::max(record.depth, depth_around(type));
  record.owns_memory = record.owns_memory || owns_memory(type);
  record.is_never_moved = record.is_never_moved || (type->is_const && owns_memory(type));
  record.is_unassignable = record.is_unassignable || type->is_const || type->is_reference();
  type = without_ranks(type);
  record.limits_copies = record.limits_copies || record.is_unassignable;
  const Record* const held = (type->is(Sort::list) ? type->element : type)->record;
  record.limits_copies = record.limits_copies || (held != nullptr && held->limits_copies);
  if (const Record* inner = type->record) {
    record.copies_itself = record.copies_itself || inner->copies_itself;
    record.assigns_itself = record.assigns_itself || inner->assigns_itself;
    record.is_unassignable = record.is_unassignable || inner->is_unassignable;
    record.is_never_moved = record.is_never_moved || inner->is_never_moved;
  }
  return record.fields.back();
}

// A member's body may name members that are declared after it.
void Parser::parse_waiting_members() {
  const Procedures bodies = std::exchange(waiting_bodies_, {});
  for (const Procedure* procedure : std::exchange(waiting_defaults_, {}))
    check_default_arguments(*procedure);
  for (const auto& [record, field] : std::exchange(waiting_fields_, {}))
    default_part(*record, *field);
  for (Procedure* procedure : bodies) define(*procedure, *procedure->token);
}

// What sets a member to the default value written beside it.
Expr* Parser::default_part(Record& record, Field& field) {
  if (field.initial == nullptr && field.initialises == nullptr) {
    if (at_.procedure == nullptr &&
        std::count(waiting_fields_.begin(), waiting_fields_.end(), std::pair(&record, &field)) > 0)
      refuse(previous(), "problem.struct_not_ended", {field.name});
    if (std::exchange(field.is_parsing, true))
      refuse(*field.token, "problem.incomplete_type", {record.name});
    Procedure& setter = *new_procedure(*field.token, nothing(), record.scope);
    setter.record = &record;
    setter.self_type = record.type;
    setter.is_constexpr = true;
    const Elsewhere there(*this, field.initialiser, record.scope, &setter);
    begin_body(setter);
    const int self_uses = self_uses_;
    TypeRef type = field.type;
    Expr* const value = initialiser(type, *field.token);
    if (!at(";") && !at(",")) refuse_next(";");
    if (std::exchange(self_uses_, self_uses) == self_uses) {
      field.initial = value;
    } else {
      Stmt* const set =
          new_statement(Stmt::Kind::initialise, *field.token,
                        aggregate(record.type, {part(value, field.offset)}, false, false));
      set->variable = setter.self;
      setter.body = wrapped({}, set);
      setter.leaves_gaps = true;
      field.initialises = &setter;
    }
  }
  return field.initial != nullptr ? part(field.initial, field.offset)
                                  : part(construction(*field.initialises, {}, *field.token), 0);
}

// member-initialisers = (":" name (arguments | braced-list) ("," …)*)?
Stmt* Parser::member_initialisers(Procedure& constructor) {
  Record& record = *constructor.record;
  const Token& first = *constructor.token;
  std::unordered_map<const Field*, Expr*> given;
  Expr* whole = nullptr;
  const int self_uses = self_uses_;
  for (bool more = !constructor.is_defaulted && accept(":"); more; more = accept(",")) {
    const Token& name = expect_name();
    const Symbol* const symbol = find_member(record.scope, name.text);
    const bool delegates =
        name.is(record.scope->name) ||
        (symbol != nullptr && symbol->type == record.type && symbol->field == nullptr);
    if (!delegates && (symbol == nullptr || symbol->field == nullptr))
      refuse_unknown_member(record.type, name);
    if (!at("(") && !at("{")) refuse_next("(");
    TypeRef type = delegates ? record.type : symbol->field->type;
    Expr*& value = delegates ? whole : given[symbol->field];
    if (value != nullptr) refuse(name, "problem.declared_twice", {name.text});
    value = initialiser(type, name);
    if (value->procedure == &constructor && delegates) refuse(name, "problem.delegates_to_itself");
  }
  if (whole == nullptr) {
    Exprs parts;
    bool has_gaps = false;
    for (Field* field : record.fields) {
      Expr* value = given[field];
      if (value == nullptr && field->initialiser != nullptr) {
        parts.push_back(default_part(record, *field));
        continue;
      }
      if (value == nullptr &&
          (field->type->is_reference() || (field->type->is_const && field->type->is_scalar())))
        refuse(first, "problem.needs_value", {field->name});
      if (value == nullptr) value = default_member(field->type, first);
      if (value != nullptr) parts.push_back(part(value, field->offset));
      has_gaps = has_gaps || value == nullptr;
    }
    whole = aggregate(record.type, std::move(parts), false, has_gaps);
  }
  // One initialiser may read a member that a later one sets.
  constructor.leaves_gaps = whole->leaves_gaps || self_uses_ != self_uses;
  constructor.self->escapes = constructor.self->escapes || whole->keeps_self;
  Stmt* const statement = new_statement(Stmt::Kind::initialise, first, whole);
  statement->variable = constructor.self;
  return statement;
}

// In bytes, as a compiler for 64-bit Linux lays things out.
std::pair<std::int64_t, std::int64_t> Parser::size_and_alignment(TypeRef type, const Token& asked) {
  count_work();
  if (!is_complete(type) && !type->is(Sort::record) &&
      (!type->is(Sort::array) || asked.is("alignof")))
    refuse_unsure(asked, "problem.incomplete_type", {spelling_of(type)});
  if (!is_complete(type)) refuse(asked, "problem.incomplete_type", {spelling_of(type)});
  if (type->is_numeric()) return {bits_in(type->number) / 8, bits_in(type->number) / 8};
  if (type->is_pointer_like() || type->is_reference()) return {8, 8};
  if (type->is(Sort::array)) {
    const auto [size, alignment] = size_and_alignment(type->element, asked);
    if (type->count > (std::int64_t{1} << 40) / std::max<std::int64_t>(size, 1))
      refuse(asked, "problem.number_too_large");
    return {size * type->count, alignment};
  }
  const Record* const record = type->record;
  if (type->is(Sort::callable) || is_library_type(type, "string")) return {32, 8};
  if (is_library_type(type, "vector")) return {is_vector_of_bool(type) ? 40 : 24, 8};
  if (record == nullptr || record->is_closure || is_stream(type) ||
      is_library_type(type, "initializer_list") ||
      (record->is_library && record->name.starts_with("__") && record->name != "__backwards"))
    refuse(asked, "unsupported.size", {spelling_of(type->plain)});
  std::int64_t end = 0;
  std::int64_t widest = 1;
  const auto round_up = [&end](std::int64_t alignment) {
    end = (end + alignment - 1) / alignment * alignment;
  };
  for (const Field* field : record->fields) {
    const auto [size, alignment] = size_and_alignment(field->type, asked);
    round_up(alignment);
    end += size;
    widest = std::max(widest, alignment);
    if (end > std::int64_t{1} << 40) refuse(asked, "problem.number_too_large");
  }
  round_up(widest);
  return {std::max<std::int64_t>(end, 1), widest};
}

}  // namespace shmup::cpp
