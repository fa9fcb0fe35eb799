// The library's templates, lambdas with `auto` parameters, and the deduction that `auto` shares
// with them. An instance is made by parsing the template's tokens again.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

// Inside Vec2, a function may already give an optional<Vec2> or an array<Vec2, 4>.
bool awaits_a_size(const Record& instance) {
  const bool holds_in_place =
      instance.name == "array" || instance.name == "pair" || instance.name == "optional";
  return holds_in_place &&
         std::any_of(instance.template_arguments.begin(), instance.template_arguments.end(),
                     [](TypeRef held) { return held->is(Sort::record) && !is_complete(held); });
}

}  // namespace

// template = "template" "<" (("class" | "size_t") name ","?)+ ">" ("struct" name record-body |
// declaration)
void Parser::template_declaration() {
  Template& generic = unit_.templates.emplace_back(Template{.scope = at_.scope});
  Scope* const scope = new_block();
  at_.next += 2;
  do {
    const bool is_count = !take().is("class");
    const Token& name = take();
    generic.slots.push_back(
        {name.text, types_.simple(Sort::placeholder, std::ssize(generic.slots)), is_count});
    declare(scope, name, name.text,
            {.kind = Symbol::Kind::type, .type = generic.slots.back().placeholder});
  } while (accept(","));
  expect(">");
  if (accept("struct")) {
    generic.name = take().text;
    generic.definition = at_.next;
    declare(at_.scope, previous(), generic.name,
            {.kind = Symbol::Kind::generic, .generic = &generic});
    return;
  }
  const Nested nested(*this, scope);
  at_.generic = &generic;
  declaration(nullptr);
  at_.generic = nullptr;
}

// Gives each `auto` among a lambda's parameters a slot of its own. Null if there is none.
Template* Parser::generic_of(std::vector<Parameter>& parameters) {
  Template* generic = nullptr;
  TypeList bound(auto_slot + 1);
  for (Parameter& parameter : parameters) {
    if (!has_placeholder(parameter.type)) continue;
    if (generic == nullptr) generic = &unit_.templates.emplace_back();
    if (std::ssize(generic->slots) == auto_slot) refuse(previous(), "limit.work");
    bound[auto_slot] = types_.simple(Sort::placeholder, std::ssize(generic->slots));
    generic->slots.push_back({{}, bound[auto_slot]});
    parameter.type = substituted(parameter.type, bound);
  }
  return generic;
}

// What a class template's name stands for, with the arguments that follow it.
TypeRef Parser::template_type(Template& generic, const Token& name) {
  if (at("<") && !peek(1).is(">")) return instantiate(generic, template_arguments(generic), name);
  // std::greater<> compares anything.
  const std::string_view any =
      unit_.sources->texts.emplace_back("__any_" + std::string(generic.name));
  const Symbol* const for_any = find_in_library(std_, any);
  if (for_any == nullptr) return types_.find({.sort = Sort::pattern, .generic = &generic});
  if (accept("<")) take();
  return for_any->type;
}

// template-arguments = "<" (type-id | conditional) ("," …)* ">"
TypeList Parser::template_arguments(const Template& generic) {
  take();
  const Nested nested(*this);
  TypeList arguments;
  do {
    if (arguments.size() == generic.slots.size()) refuse(peek(), "unsupported.template_arguments");
    at_.ends_at_angle = true;
    if (!generic.slots[arguments.size()].is_count || (at_.generic != nullptr && at_type())) {
      arguments.push_back(type_id());
      if (at_.generic == nullptr && has_placeholder(arguments.back()))
        refuse(previous(), "problem.unknown_type", {"auto"});
    } else {
      Expr* const count = value_of(conditional());
      const std::int64_t value =
          count->type->is_integral() ? whole_in(required_constant(count)) : -1;
      if (value < 0) refuse(count->place(), "problem.array_size", {quoted(*count)});
      arguments.push_back(types_.simple(Sort::count, value));
    }
  } while (accept(","));
  expect(">");
  return arguments;
}

TypeRef Parser::instantiate(Template& generic, const TypeList& arguments, const Token& use) {
  if (generic.name == "numeric_limits" && !arguments[0]->is(Sort::number))
    refuse(use, "unsupported.library", {"numeric_limits<" + spelling_of(arguments[0]) + ">"});
  if (arguments.size() != generic.slots.size())
    refuse(use, "problem.argument_count",
           {generic.name, std::to_string(generic.slots.size()), std::to_string(arguments.size())});
  if (std::any_of(arguments.begin(), arguments.end(), has_placeholder))
    return types_.find({.sort = Sort::pattern, .parameters = arguments, .generic = &generic});
  const TypeRef first = arguments.front();
  if (generic.name == "__plain")
    return is_library_type(first, "__bit") ? number(Type::boolean) : first->unreferenced()->plain;
  if (generic.name == "__reference") {
    if (!first->is_number(Type::boolean)) return types_.reference_to(first);
    return first->is_const ? first->plain : find_in_library(std_, "__bit")->type;
  }
  if (generic.name == "__iterator") return types_.around(Sort::pointer, first, arguments[1]->count);
  if (generic.name == "__list") return types_.around(Sort::list, first);
  const auto is_no_object = [](TypeRef type) {
    return type->is_reference() || type->is(Sort::nothing) || type->is(Sort::function);
  };
  if (generic.name == "pair" &&
      std::any_of(arguments.begin(), arguments.end(), std::mem_fn(&TypeInfo::is_reference)))
    refuse(use, "unsupported.type", {"std::pair<…&>"});
  const bool is_list = generic.name == "vector" || generic.name == "initializer_list";
  if (is_list && first->is(Sort::array))
    refuse(use, "unsupported.type", {std::string(generic.name) + "<" + spelling_of(first) + ">"});
  if (generic.name == "function" ? !first->is(Sort::function)
                                 : std::any_of(arguments.begin(), arguments.end(), is_no_object) ||
                                       (first->is_const && generic.name == "vector"))
    refuse(use, "problem.unknown_type",
           {std::string(generic.name) + "<" + spelling_of(first) + ">"});
  if (generic.name == "function") return types_.around(Sort::callable, first);
  if (const auto known = generic.records.find(arguments); known != generic.records.end())
    return known->second;
  // These do not copy their elements when and as the real ones do.
  const bool holds_copies = is_list || generic.name == "optional" || generic.name == "pair";
  for (const TypeRef held : arguments) {
    if (holds_copies && held->is(Sort::record) &&
        (held->record->copies_itself || held->record->assigns_itself))
      refuse(use, "unsupported.own_copy", {spelling_of(held->plain)});
  }
  const TypeRef type = generic.records[arguments] =
      new_record(generic.name, scope_binding(generic, arguments, use));
  Record& record = *type->record;
  record.is_library = true;
  record.generic = &generic;
  record.template_arguments = arguments;
  record.depth = depth_around(first);
  if (awaits_a_size(record)) {
    waiting_instances_.push_back(&record);
  } else {
    complete_instance(record, use);
  }
  return type;
}

void Parser::complete_instance(Record& record, const Token& use) {
  try {
    const Elsewhere there(*this, record.generic->definition, record.scope->parent, nullptr);
    record_body(record, Access::everyone);
  } catch (Refusal& refusal) {
    refusal.place = use;
    throw;
  }
}

void Parser::complete_waiting_instances() {
  count_work(waiting_instances_.size());
  for (Record* record : std::exchange(waiting_instances_, {})) {
    if (awaits_a_size(*record)) {
      waiting_instances_.push_back(record);
    } else {
      complete_instance(*record, previous());
    }
  }
}

Scope* Parser::scope_binding(const Template& generic, const TypeList& arguments, const Token& use) {
  Scope* const scope = new_scope(Scope::Kind::block, generic.scope);
  for (std::size_t i = 0; i < generic.slots.size(); ++i) {
    const Template::Slot& slot = generic.slots[i];
    if (slot.name.empty()) continue;
    declare(scope, use, slot.name,
            slot.is_count ? Symbol{.kind = Symbol::Kind::expression,
                                   .expression = constant(number(Type::ulong64),
                                                          whole_cell(arguments[i]->count))}
                          : Symbol{.kind = Symbol::Kind::type, .type = arguments[i]});
  }
  return scope;
}

// In the library, I is an iterator, C a container and S a scalar. So a program's own distance(a, b)
// or size(x) is not displaced by one that could not work.
bool Parser::suits_slot(std::string_view slot, TypeRef type) {
  if (slot == "S") return type->is_scalar();
  if (slot != "I" && slot != "C") return true;
  if (!type->is(Sort::record)) return type->is(slot == "I" ? Sort::pointer : Sort::array);
  const auto has = [&](std::string_view name) {
    return find_member(type->record->scope, name) != nullptr;
  };
  return slot == "I" ? has("operator++") : has("begin") || has("size");
}

// Null when the arguments do not fit its patterns.
Procedure* Parser::instance_for(Procedure& procedure, const Call& call, const Exprs& arguments) {
  Template& generic = *procedure.generic;
  if (call.template_arguments.size() > generic.slots.size()) return nullptr;
  TypeList given = call.template_arguments;
  given.resize(generic.slots.size());
  TypeList bound = given;
  for (std::size_t i = 0; i < arguments.size() && i < procedure.parameters.size(); ++i) {
    const TypeRef type = call.template_arguments.empty()
                             ? procedure.parameters[i].type
                             : substituted(procedure.parameters[i].type, given);
    if (has_placeholder(type) && !deduce_from(type, arguments[i], bound)) return nullptr;
  }
  if (std::count(bound.begin(), bound.end(), nullptr) > 0) return nullptr;
  for (std::size_t i = 0; i < bound.size(); ++i) {
    if (!suits_slot(generic.slots[i].name, bound[i]->unreferenced())) return nullptr;
  }
  if (const auto known = generic.procedures.find(bound); known != generic.procedures.end())
    return known->second;
  Procedure instance = procedure;
  instance.generic = nullptr;
  instance.is_instance = true;
  instance.scope = scope_binding(generic, bound, *procedure.token);
  instance.native_element = bound.front();
  instance.result = substituted(instance.result, bound)->plain;
  for (Parameter& parameter : instance.parameters)
    parameter.type = substituted(parameter.type, bound);
  return generic.procedures[bound] = &unit_.procedures.emplace_back(std::move(instance));
}

bool Parser::deduce_from(TypeRef parameter, Expr* argument, TypeList& bound) {
  const TypeRef pattern = parameter->unreferenced();
  if (argument->form == Form::braces) {
    if (pattern->is(Sort::array) && !has_placeholder(pattern->element) && !argument->items.empty())
      return deduce(pattern,
                    types_.around(Sort::array, pattern->element, std::ssize(argument->items)),
                    bound);
    if (!pattern->is(Sort::pattern) || pattern->generic->name != "initializer_list" ||
        pattern->parameters.empty())
      return true;
    return std::all_of(argument->items.begin(), argument->items.end(), [&](Expr* item) {
      return deduce_from(pattern->parameters.front(), item, bound);
    });
  }
  TypeRef actual = argument->type;
  if (argument->form == Form::overloads) {
    const Procedure* const only = procedure_of_type(*argument, nullptr);
    if (only == nullptr) return false;
    actual = types_.pointer_to(function_type(only->result, only->parameters, only->is_variadic));
  }
  if (actual->is(Sort::nothing) || actual->is(Sort::unresolved)) return false;
  if (!parameter->is_reference()) return deduce(pattern->plain, types_.decayed(actual), bound);
  const bool forwards =
      parameter->is(Sort::rvalue_reference) && pattern->is(Sort::placeholder) && !pattern->is_const;
  return deduce(
      pattern,
      forwards && argument->category == Category::lvalue ? types_.reference_to(actual) : actual,
      bound);
}

// What has no placeholder in it is checked afterwards, as for any function.
bool Parser::deduce(TypeRef pattern, TypeRef actual, TypeList& bound) {
  const auto bind = [&](std::int64_t index, TypeRef type) {
    if (index >= std::ssize(bound)) return false;
    TypeRef& slot = bound[static_cast<std::size_t>(index)];
    if (slot == nullptr) slot = type;
    return slot == type;
  };
  if (!has_placeholder(pattern)) return true;
  if (pattern->is(Sort::placeholder))
    return !(pattern->is_const && actual->is(Sort::function)) &&
           bind(pattern->count, pattern->is_const ? actual->plain : actual);
  if (pattern->is(Sort::pattern)) {
    if (pattern->parameters.empty()) return false;
    if (pattern->generic->name == "__list")
      return actual->is(Sort::list) && deduce(pattern->parameters.front(), actual->element, bound);
    if (!actual->is(Sort::record) || actual->record->generic != pattern->generic) return false;
    for (std::size_t i = 0; i < pattern->parameters.size(); ++i) {
      if (!deduce(pattern->parameters[i], actual->record->template_arguments[i], bound))
        return false;
    }
    return true;
  }
  if (pattern->sort != actual->sort) return false;
  if (pattern->count < unknown_count &&
      !bind(unknown_count - 1 - pattern->count, types_.simple(Sort::count, actual->count)))
    return false;
  return deduce(pattern->element, actual->element, bound);
}

// A placeholder with nothing bound to it stays.
TypeRef Parser::substituted(TypeRef pattern, const TypeList& bound) {
  const auto bound_to = [&](std::int64_t index) {
    return index < std::ssize(bound) ? bound[static_cast<std::size_t>(index)] : nullptr;
  };
  if (!has_placeholder(pattern)) return pattern;
  TypeRef type = pattern;
  if (pattern->is(Sort::placeholder)) {
    if (bound_to(pattern->count) != nullptr) type = bound_to(pattern->count);
  } else if (pattern->is(Sort::pattern)) {
    TypeList arguments;
    for (const TypeRef parameter : pattern->parameters)
      arguments.push_back(substituted(parameter, bound));
    type = instantiate(*pattern->generic, arguments, previous());
  } else {
    TypeInfo wanted{.sort = pattern->sort,
                    .element = substituted(pattern->element, bound),
                    .count = pattern->count,
                    .parameters = pattern->parameters};
    const TypeRef count =
        pattern->count < unknown_count ? bound_to(unknown_count - 1 - pattern->count) : nullptr;
    if (count != nullptr) wanted.count = count->count;
    type = pattern->is_reference() ? types_.around(pattern->sort, wanted.element)
                                   : types_.find(std::move(wanted));
  }
  return types_.constant(type, pattern->is_const);
}

}  // namespace shmup::cpp
