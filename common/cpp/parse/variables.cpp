// Declaring variables, and giving them their values.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {

Object* Parser::new_object(std::string_view name, TypeRef type, const Token& token) {
  return &unit_.objects.emplace_back(
      Object{.name = name, .type = type, .token = &token, .owner = at_.procedure});
}

// The same variable as an earlier `extern` or static member, or a new one.
Object* Parser::declare_variable(const Specifiers& words, const Declarator& declared) {
  const TypeRef type = types_.constant(declared.type, words.is_constexpr);
  Scope* const home = declared.qualifier != nullptr ? declared.qualifier
                      : words.is_extern             ? enclosing_space(at_.scope)
                                                    : at_.scope;
  const auto known = home->symbols.find(declared.name);
  Object* variable = known != home->symbols.end() ? known->second->variable : nullptr;
  const bool only_declares = words.is_extern && !at("=");
  if (variable != nullptr && at_.scope->kind != Scope::Kind::record &&
      ((!variable->is_defined && variable->is_static && !variable->is_being_initialised) ||
       only_declares)) {
    const bool completes = type->is(Sort::array) && variable->type->element == type->element &&
                           (!is_complete(type) || !is_complete(variable->type));
    const bool turns_static = words.is_static && home->kind == Scope::Kind::space;
    if (words.has_c_linkage)
      refuse(*declared.token, "unsupported.word", {"extern \"C\" " + std::string(declared.name)});
    if ((variable->type != type && !completes) || turns_static)
      refuse(*declared.token, "problem.declared_twice", {declared.name});
    if (is_complete(type)) variable->type = type;
  } else if (declared.qualifier != nullptr) {
    // A constant that has its value in the struct may be named once more outside it.
    if (variable == nullptr || !at(";"))
      refuse(*declared.token, "problem.no_such_declaration", {declared.name});
    if ((variable->type != type && (is_complete(type) || !type->is(Sort::array))) ||
        (!std::exchange(variable->is_only_a_value, false) && !variable->is_constexpr))
      refuse(*declared.token, "problem.declared_twice", {declared.name});
  } else {
    variable = new_object(declared.name, type, *declared.token);
    variable->is_static = words.is_static || home->kind != Scope::Kind::block;
    variable->is_defined = false;
    if (home->kind != Scope::Kind::block) variable->owner = nullptr;
    declare(home, *declared.token, declared.name, {.variable = variable});
  }
  if (!words.is_extern || declared.qualifier != nullptr) return variable;
  const auto here = at_.scope->symbols.find(declared.name);
  if (here == at_.scope->symbols.end() || here->second->variable != variable)
    declare(at_.scope, *declared.token, declared.name, {.variable = variable});
  return variable;
}

// variable = declarator initialiser?
void Parser::variable_declaration(const Specifiers& words, const Declarator& declared, Stmts* out) {
  if (words.type == nullptr || declared.token->kind != Token::Kind::name) refuse_next("(");
  if (declared.qualifier != nullptr && at_.scope->kind != Scope::Kind::space)
    refuse(*declared.token, "problem.unexpected", {"::"});
  const bool is_member = at_.scope->kind == Scope::Kind::record;
  const Scope* around = at_.scope;
  while (around->kind == Scope::Kind::record) around = around->parent;
  if (is_member && around->kind == Scope::Kind::block && !declared.token->in_library())
    refuse(*declared.token, "problem.static_in_local_struct", {declared.name});
  if (!is_member && at_.procedure != nullptr && at_.procedure->is_constexpr && words.is_static &&
      !in_box())
    refuse_unsure(*declared.token, "problem.never_constant", {at_.procedure->name, declared.name});
  if (is_member && at_.scope->name.empty()) words.allow_only("");
  words.allow_only(declared.qualifier != nullptr           ? "inline constexpr"
                   : is_member                             ? "static inline constexpr"
                   : at_.scope->kind == Scope::Kind::block ? "static extern constexpr register"
                                                           : "static extern inline constexpr");
  if (at_.scope == unit_.global && unnamed_spaces_ == 0 && declared.qualifier == nullptr &&
      is_taken_by_library(c_library_, declared.name))
    refuse(*declared.token, "problem.library_name", {declared.name});
  Object* const variable = declare_variable(words, declared);
  variable->is_volatile = words.is_volatile;
  const bool has_value = at("=") || at("(") || at("{");
  if (has_value && words.is_extern && at_.scope->kind == Scope::Kind::block) words.allow_only("");
  if (!has_value && words.is_constexpr && !variable->is_defined && (is_member || words.is_extern))
    refuse(*declared.token, "problem.needs_value", {declared.name});
  if (!has_value && (words.is_extern || variable->is_defined || (is_member && !words.is_inline)))
    return;
  if (!has_value && !at(";") && !at(",")) refuse_next(";");
  if (has_value && is_member && !words.is_inline && !words.is_constexpr &&
      !(variable->type->is_const && variable->type->is_integral()))
    refuse(*declared.token, "problem.static_needs_inline", {declared.name});
  Scope* const outer =
      std::exchange(at_.scope, declared.qualifier != nullptr ? declared.qualifier : at_.scope);
  variable->is_being_initialised = true;
  Expr* const initial = initialiser(variable->type, *declared.token);
  variable->is_being_initialised = false;
  at_.scope = outer;
  variable->is_constexpr = words.is_constexpr;
  if (words.is_constexpr && has_value) check_constexpr_type(*variable, *initial);
  variable->is_only_a_value =
      is_member && !words.is_inline && !words.is_constexpr && !declared.token->in_library();
  if ((words.is_constexpr || variable->is_only_a_value) && variable->type->is_numeric()) {
    initial->cell = required_constant(initial);
    initial->is_constant = true;
  } else if (words.is_constexpr && initial != nullptr) {
    check_constexpr_object(*variable, *initial);
  }
  define_variable(variable, initial, out);
}

// Only such a type can be const and be given no value.
bool Parser::sets_itself(TypeRef type) {
  count_work();
  if (type->is(Sort::array)) return type->count == 0 || sets_itself(type->element);
  if (!type->is(Sort::record)) return !type->is_scalar();
  const Record& record = *type->record;
  const Procedure* const constructor = best_match({record.constructors});
  return (constructor != nullptr && !constructor->is_defaulted) ||
         std::all_of(record.fields.begin(), record.fields.end(), [this](const Field* field) {
           return field->initialiser != nullptr || field->is_mutable || sets_itself(field->type);
         });
}

// initialiser = "=" (assignment | braced-list) | "(" arguments ")" | braced-list | nothing;
// in the library also "=" "native"
// Settles an `auto` or an array's size in `type`. Null when there is nothing to do.
Expr* Parser::initialiser(TypeRef& type, const Token& name, bool copies_arrays) {
  const Style style = accept("=") ? Style::copy : Style::direct;
  if (peek().in_library() && accept("native")) return aggregate(type, {}, true, false);
  if (style == Style::direct && !at("(") && !at("{")) {
    if (type->is_reference() || has_placeholder(type))
      refuse(name, "problem.needs_value", {name.text});
    Expr* const value = default_value(type, name);
    if (type->is_const && !sets_itself(type)) refuse(name, "problem.needs_value", {name.text});
    return value;
  }
  const bool in_brackets = style == Style::direct && at("(");
  Exprs values = in_brackets ? arguments() : Exprs{value_or_list()};
  if (copies_arrays && values.size() == 1 && values[0]->type->is(Sort::array) &&
      !type->is_reference()) {
    type = types_.constant(values[0]->type->plain, type->is_const);
    return copy_of_cells(materialised(values[0]), type->plain);
  }
  if (has_placeholder(type)) {
    const bool has_braces = !in_brackets && values[0]->form == Form::braces;
    if (has_braces && style == Style::direct && !type->is(Sort::pattern))
      values = Exprs(values[0]->items);
    if (has_braces && style == Style::direct && !type->is(Sort::pattern) && values.size() == 1 &&
        values[0]->form == Form::braces)
      refuse(name, "problem.cannot_deduce", {name.text});
    type = deduced(type, values.size() == 1 ? values[0] : nullptr, name);
  }
  Expr* const value = in_brackets ? constructed(type, values, style, name)
                      : values[0]->form == Form::braces && !type->is_reference()
                          ? from_braces(type, values[0], style)
                          : converted(values[0], type);
  if (type->is(Sort::array)) type = types_.constant(value->type, type->is_const);
  return value;
}

// Of a list whose type is to be worked out. The box takes the first.
void Parser::check_one_type(const Expr& braces) {
  const auto type_of = [this](Expr* item) {
    return item->form == Form::overloads ? value_of(item)->type : types_.decayed(item->type);
  };
  const TypeRef first = type_of(braces.items.front());
  for (Expr* item : braces.items) {
    if (const TypeRef type = type_of(item);
        type != first && !in_box() && item->form != Form::braces)
      refuse(item->place(), "problem.wrong_type",
             {quoted(*item), spelling_of(type), spelling_of(first)});
  }
}

TypeRef Parser::deduced(TypeRef type, Expr* value, const Token& name) {
  const bool is_list = value != nullptr && value->form == Form::braces && !value->items.empty();
  if (type->is(Sort::pattern)) {
    // std::array speeds = {1, 2, 3}
    const std::string_view generic = type->generic->name;
    if (!is_list || value->items.front()->form == Form::braces ||
        !(generic == "array" || generic == "vector" ||
          (generic == "pair" && value->items.size() == 2)))
      refuse(name, "unsupported.deduced_arguments", {generic});
    if (const Expr& first = *value->items.front(); value->items.size() == 1 &&
                                                   first.type->is(Sort::record) &&
                                                   first.type->record->generic == type->generic)
      return types_.constant(first.type->plain, type->is_const);
    TypeList arguments{value_of(value->items.front())->type};
    if (generic == "pair") arguments.push_back(value_of(value->items.back())->type);
    // Two of different types may be a count and a value.
    if (generic == "vector" && value->items.size() == 2 && arguments[0]->is_integral() &&
        value_of(value->items[1])->type != arguments[0] && !in_box())
      refuse(name, "unsupported.deduced_arguments", {generic});
    if (generic != "pair") check_one_type(*value);
    if (generic == "array")
      arguments.push_back(types_.simple(Sort::count, std::ssize(value->items)));
    return types_.constant(instantiate(*type->generic, arguments, name), type->is_const);
  }
  TypeList bound(auto_slot + 1);
  if (is_list && !name.in_library() && find_in_library(std_, "initializer_list") == nullptr)
    refuse(value->place(), "problem.needs_header", {quoted(*value), "initializer_list"});
  if (is_list && !type->unreferenced()->is(Sort::placeholder))
    refuse(name, "problem.cannot_deduce", {name.text});
  if (is_list) check_one_type(*value);
  if (is_list)
    bound[auto_slot] = library_type("initializer_list", {value_of(value->items.front())->type});
  if (value != nullptr && value->form == Form::overloads && type->is_reference() &&
      procedure_of_type(*value, nullptr) != nullptr)
    refuse(name, "unsupported.type", {spelling_of(value_of(value)->type->element) + "&"});
  if (!is_list && value != nullptr && value->form == Form::overloads) value = value_of(value);
  const bool is_deduced = is_list || (value != nullptr && deduce_from(type, value, bound));
  if (is_deduced) type = substituted(type, bound);
  if (has_placeholder(type)) refuse(name, "problem.cannot_deduce", {name.text});
  return type;
}

void Parser::define_variable(Object* variable, Expr* initial, Stmts* out) {
  if (!is_complete(variable->type))
    refuse(*variable->token, "problem.incomplete_type", {spelling_of(variable->type)});
  variable->is_defined = true;
  variable->initial = initial;
  variable->may_be_unset = variable->may_be_unset || initial == nullptr;
  if (variable->type->is_reference()) extend_temporary(*variable, out);
  variable->serial = ++serial_;
  if (variable->is_static && (initial == nullptr || initial->is_constant))
    variable->owner = nullptr;
  if (out == nullptr || (variable->is_static && variable->owner == nullptr)) {
    if (!variable->token->in_library()) unit_.globals.push_back(variable);
    return;
  }
  if (at_.selection != nullptr && !variable->is_static) at_.scope->locals.push_back(variable);
  out->push_back(new_statement(Stmt::Kind::declaration, *variable->token));
  out->back()->variable = variable;
}

Object* Parser::hidden_variable(TypeRef type, Expr* value, Stmts* out) {
  if (has_placeholder(type)) type = deduced(type, value, *value->first);
  Object* const variable = new_object({}, type, *value->first);
  define_variable(variable, converted(value, type), out);
  return variable;
}

// A temporary that a reference is bound to lives as long as the reference.
void Parser::extend_temporary(Object& reference, Stmts* out) {
  Expr* held = reference.initial->a;
  while (held->form == Form::member ||
         (held->form == Form::element && held->a->type->is(Sort::array)))
    held = held->a;
  // Which temporary, and when it is made, is settled only as it runs.
  if ((held->form == Form::choose || held->form == Form::sequence) &&
      held->category == Category::xvalue)
    unit_.sources->unsure_of.insert("fault.dangling.scope");
  if (held->form != Form::temporary) return;
  Object* const kept = new_object({}, held->type, *reference.token);
  kept->is_static = reference.is_static;
  kept->escapes = true;
  define_variable(kept, held->a, out);
  held->form = Form::variable;
  held->variable = kept;
  held->a = nullptr;
}

// binding-names = "[" name ("," name)* "]"
std::vector<const Token*> Parser::binding_names() {
  std::vector<const Token*> names;
  expect("[");
  do {
    names.push_back(&expect_name());
  } while (accept(","));
  expect("]");
  return names;
}

// Up to `last`, the names already hide any others, but have no types yet. A lambda may
// have its own.
void Parser::refuse_early_use(const std::vector<const Token*>& names, const Token& last) {
  for (const Token* token = names.back() + 1; token <= &last && !token->is("["); ++token) {
    const auto is_it = [token](const Token* name) { return name->is(token->text); };
    if (!names_a_member(token) && std::any_of(names.begin(), names.end(), is_it))
      refuse_unsure(*token, "problem.cannot_deduce", {token->text});
  }
}

void Parser::bind_names(const std::vector<const Token*>& names, Object* whole) {
  Expr* object = variable(whole);
  const Record* record = object->type->record;
  if (is_library_type(object->type, "array")) {
    object = member(object, *record->fields.front());
    record = nullptr;
  }
  const std::int64_t count = record != nullptr               ? std::ssize(record->fields)
                             : object->type->is(Sort::array) ? object->type->count
                                                             : 0;
  if (is_library_type(object->type, "__bit"))
    unit_.sources->unsure_of.insert("problem.binding_count");
  if (count != std::ssize(names) || (record != nullptr && record->is_closure) ||
      (record != nullptr && record->is_library && record->name.find("pair") == std::string::npos)) {
    refuse({*names.front(), *names.back()}, "problem.binding_count",
           {spelling_of(object->type->plain), std::to_string(count), std::to_string(names.size())});
  }
  if (record != nullptr) whole->bindings = names.front();
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (at_.scope->symbols.contains(names[i]->text))
      refuse(*names[i], "problem.declared_twice", {names[i]->text});
    if (record != nullptr) check_access(record->fields[i]->access, record, *names[i]);
    Expr* const piece = record != nullptr ? member(object, *record->fields[i])
                                          : element(object, constant(number(Type::int32), i));
    declare(at_.scope, *names[i], names[i]->text,
            {.kind = Symbol::Kind::expression, .expression = piece});
  }
}

}  // namespace shmup::cpp
