// Calling functions.
#include <algorithm>

#include "common/cpp/library/builtins.h"
#include "common/cpp/parse/parser.h"
#include "common/text/text.h"

namespace shmup::cpp {
namespace {

std::size_t fewest_arguments(const Procedure& procedure) {
  return static_cast<std::size_t>(
      std::count_if(procedure.parameters.begin(), procedure.parameters.end(),
                    [](const Parameter& parameter) { return parameter.fallback == nullptr; }));
}

bool takes_count(const Procedure& procedure, std::size_t count) {
  if (procedure.makes_its_argument()) return true;
  return count >= fewest_arguments(procedure) &&
         (count <= procedure.parameters.size() || procedure.is_variadic);
}

std::string types_of(const Exprs& arguments) {
  std::vector<std::string> types;
  for (const Expr* argument : arguments) types.push_back(spelling_of(argument->type->plain));
  return join(types, ", ");
}

// The real algorithms also take a comparison or a projection, a string's members a range, size and
// its kin braces, and memset and its kin a null pointer.
bool lacks_overloads(const Procedure& ours, bool has_wrong_count, const Exprs& arguments) {
  const std::size_t count = arguments.size();
  if (!ours.token->in_library()) return false;
  if (ours.record == nullptr && ours.generic != nullptr && !has_wrong_count && count > 0 &&
      (ours.name.starts_with("mem")
           ? arguments[0]->form == Form::constant || arguments[0]->form == Form::braces
           : count == 1 && arguments[0]->form == Form::braces &&
                 find_builtin(ours.name) == nullptr))
    return true;
  if (ours.name == "empty" && ours.record == nullptr)
    return count == 1 && arguments[0]->type->is(Sort::record);
  if (ours.name == "make_optional") return true;
  if (ours.name == "reserve" && count == 0) return ours.record->name == "string";
  if (ours.record != nullptr && is_vector_of_bool(ours.record->type))
    return has_wrong_count && (ours.name == "insert" || ours.name == "swap");
  if (count < 2) return false;
  if (ours.record != nullptr)
    return ours.record->name == "string" && !ours.parameters.empty() && ours.name != "substr" &&
           ours.name != "resize";
  if (ours.scope->parent != nullptr && ours.scope->parent->name == "std") return true;  // ranges
  return ours.generic != nullptr && has_wrong_count && count > 2 &&
         count > ours.parameters.size() && find_builtin(ours.name) == nullptr;
}

}  // namespace

bool Call::may_go_to_maths() const {
  return std::any_of(candidates.begin(), candidates.end(),
                     std::mem_fn(&Procedure::takes_any_number));
}

Expr* Parser::apply_call(Expr* callee, Exprs arguments) {
  const Place place(*callee->first, previous());
  check_argument_order(arguments);
  Call call{callee->candidates, callee->a, std::move(arguments), callee->template_arguments};
  std::string_view name = callee->last->text;
  if (callee->type->is(Sort::record)) {
    const Symbol* const own = find_member(callee->type->record->scope, operator_name("()"));
    for (const Procedure* conversion : callee->type->record->conversions) {
      const TypeRef result = conversion->result;
      if (result->is(Sort::pointer) && result->element->is(Sort::function))
        refuse(callee->place(), "unsupported.word", {std::string(conversion->name)});
    }
    if (own == nullptr)
      refuse(callee->place(), "problem.not_callable",
             {quoted(*callee), spelling_of(callee->type->plain)});
    if (is_library_type(callee->type, "__setting") &&
        (call.arguments.empty() || !is_stream(call.arguments[0]->type)))
      refuse(place, "problem.setting_takes_nothing", {quoted(*callee)});
    call.candidates = own->procedures;
    call.object = callee;
  } else if (callee->form != Form::overloads) {
    return call_through(callee, call.arguments);
  } else if (Expr* const lenient = in_box() ? lenient_call(*callee, call.arguments) : nullptr) {
    return lenient;
  } else if (callee->flag && !callee->bracketed &&
             (call.candidates.empty() || call.candidates.front()->record == nullptr)) {
    add_associated(call.candidates, name, call.arguments);
  }
  if (call.candidates.empty()) {
    at_.next = callee->last + 1;
    refuse_unknown({callee->last, callee->last, name});
  }
  if (callee->last->kind != Token::Kind::name || callee->last->in_library())
    name = call.candidates.front()->name;
  if (in_box()) prefer_own(call);
  for (Expr*& argument : call.arguments) {
    const Record* const record = argument->type->record;
    const bool gives_a_decimal = record != nullptr && record->conversions.size() == 1 &&
                                 is_floating(record->conversions[0]->result->number);
    if (gives_a_decimal && call.may_go_to_maths()) argument = plain_operand(argument);
  }
  Procedure& procedure = resolved(call, name, place);
  refuse_library_ambiguity(procedure, call, place);
  // Given its types, the real make_pair takes them as T&&.
  for (std::size_t i = 0; i < call.template_arguments.size() && name == "make_pair"; ++i)
    bound(call.arguments[i], types_.around(Sort::rvalue_reference, call.template_arguments[i]));
  if (in_box() && callee->flag && procedure.token->in_library() &&
      !call.candidates.front()->token->in_library())
    dialect_.mends->push_back({callee->first, callee->first, "std::"});
  return call_of(procedure, call.object, std::move(call.arguments), *callee->first);
}

// Through a pointer to a function, or a std::function.
Expr* Parser::call_through(Expr* callee, const Exprs& arguments) {
  const TypeRef signature = callee->type->is(Sort::pointer) || callee->type->is(Sort::callable)
                                ? callee->type->element
                                : nothing();
  if (!signature->is(Sort::function))
    refuse(callee->place(), "problem.not_callable",
           {quoted(*callee), spelling_of(callee->type->plain)});
  if (signature->is_variadic) refuse(callee->place(), "unsupported.word", {"(...)"});
  if (arguments.size() != signature->parameters.size()) {
    refuse({*callee->first, previous()}, "problem.argument_count",
           {quoted(*callee), std::to_string(signature->parameters.size()),
            std::to_string(arguments.size())});
  }
  Exprs items;
  for (Expr* argument : arguments)
    items.push_back(converted(argument, signature->parameters[items.size()]));
  Expr* const target = callee->type->is(Sort::callable) ? materialised(callee) : value_of(callee);
  return result_of(with_items(make(Form::call, signature->element, target), std::move(items)),
                   signature->element);
}

// A function is also looked for where its arguments' types were declared, and among their friends.
void Parser::add_associated(Procedures& candidates, std::string_view name, const Exprs& arguments) {
  TypeList types;
  std::vector<Scope*> homes;
  for (const Expr* argument : arguments) types.push_back(argument->type);
  for (std::size_t i = 0; i < types.size(); ++i) {
    const TypeRef type = types[i];
    if (std::count(types.begin(), types.begin() + static_cast<std::ptrdiff_t>(i), type) > 0)
      continue;
    const Record* const record = type->record;
    const TypeList& inner = record != nullptr ? record->template_arguments : type->parameters;
    types.insert(types.end(), inner.begin(), inner.end());
    if (type->element != nullptr) types.push_back(type->element);
    if (type->is_iterator() || type->is(Sort::callable)) homes.push_back(std_);
    if (record != nullptr) homes.insert(homes.end(), {record->scope, record->scope->parent});
    if (type->is(Sort::enumeration)) homes.push_back(type->enumeration->scope->parent);
    count_work(i / 8);
  }
  std::vector<const Scope*> searched;
  for (Scope* home : homes) {
    const Scope* const space = enclosing_space(home);
    if (std::count(searched.begin(), searched.end(), space) > 0) continue;
    searched.push_back(space);
    const auto own = space->symbols.find(name);
    const Symbol* const found = space == std_                 ? find_in_library(std_, name)
                                : own != space->symbols.end() ? own->second
                                                              : nullptr;
    if (found == nullptr) continue;
    for (Procedure* procedure : found->procedures) {
      const auto befriends_it = [procedure](const Scope* scope) {
        return scope->record != nullptr && std::count(scope->record->friends.begin(),
                                                      scope->record->friends.end(), procedure) > 0;
      };
      if ((!procedure->is_hidden || std::any_of(homes.begin(), homes.end(), befriends_it)) &&
          std::count(candidates.begin(), candidates.end(), procedure) == 0)
        candidates.push_back(procedure);
    }
    count_work(candidates.size() / 4);
  }
}

// Where only one function takes that many arguments, converting them says best what is wrong.
Procedure& Parser::resolved(const Call& call, std::string_view name, Place place) {
  const std::size_t count = call.arguments.size();
  Procedures possible;
  std::copy_if(call.candidates.begin(), call.candidates.end(), std::back_inserter(possible),
               [count](const Procedure* procedure) { return takes_count(*procedure, count); });
  const Procedure& any = *call.candidates.front();
  if (lacks_overloads(any, possible.empty(), call.arguments) && best_match(call) == nullptr) {
    // With a count that ours takes too, the values are as likely to be wrong.
    if (!possible.empty())
      refuse_unsure(place, "problem.no_match", {name, types_of(call.arguments)});
    refuse(place, "unsupported.library", {unit_.sources->quoted(place)});
  }
  if (possible.empty()) {
    const auto distance = [count](const Procedure* procedure) {
      const bool tells_little = procedure->takes_own_kind() || procedure->parameters.empty();
      return std::pair(tells_little, std::abs(std::ssize(procedure->parameters) -
                                              static_cast<std::ptrdiff_t>(count)));
    };
    const Procedure& first = **std::min_element(
        call.candidates.begin(), call.candidates.end(),
        [&](const Procedure* a, const Procedure* b) { return distance(a) < distance(b); });
    refuse(place, "problem.argument_count",
           {name,
            std::to_string(count < fewest_arguments(first) ? fewest_arguments(first)
                                                           : first.parameters.size()),
            std::to_string(count)});
  }
  const bool takes_position = count > 0 && !possible[0]->parameters.empty() &&
                              possible[0]->token->in_library() &&
                              possible[0]->parameters[0].type->is_iterator();
  const bool is_alone = possible.size() == 1 && possible[0]->generic == nullptr &&
                        call.template_arguments.empty() && !takes_position;
  Procedure* const best = is_alone ? possible[0] : best_match(call);
  if (best != nullptr) return *best;
  if (call.object != nullptr && call.object->type->is_const &&
      std::none_of(possible.begin(), possible.end(), [](const Procedure* procedure) {
        return procedure->self_type == nullptr || procedure->self_type->is_const;
      }))
    refuse(place, "problem.changes_const", {quoted(*call.object), name});
  for (const Expr* argument : call.arguments) {
    if (argument->form == Form::overloads && argument->a != nullptr)
      refuse_bare_function(*argument, false);
    // A reference to a function is left out, and the library's have no address here.
    if (argument->form == Form::overloads && !any.token->in_library())
      refuse_unsure(place, "problem.no_match", {name, types_of(call.arguments)});
  }
  if (takes_position) refuse_iterator(*call.arguments[0], possible[0]->parameters[0].type);
  if (takes_position && !call.arguments[0]->type->is_iterator())
    refuse(call.arguments[0]->place(), "problem.needs_iterator",
           {name, quoted(*call.arguments[0])});

  for (const Expr* argument : call.arguments) {
    if (is_library_type(argument->type, "__bit") && any.token->in_library() && name != "swap")
      refuse(argument->place(), "problem.bit_as_value", {quoted(*argument)});
  }
  const Builtin* const builtin = possible[0]->token->in_library() ? find_builtin(name) : nullptr;
  refuse(place,
         builtin != nullptr && builtin->picks() && count == builtin->arity ? "problem.mixed_types"
                                                                           : "problem.no_match",
         {name, types_of(call.arguments)});
}

Expr* Parser::call_of(Procedure& procedure, Expr* object, Exprs arguments, const Token& first) {
  if (procedure.is_deleted) refuse(first, "problem.is_deleted", {procedure.name});
  if (procedure.is_defaulted && procedure.name == "operator=")
    refuse(first, "unsupported.word", {".operator=()"});
  check_access(procedure.access, procedure.record, *procedure.token, &first);
  refuse_later_function(procedure, first);
  if (procedure.token->in_library()) hold_to_real_signature(procedure, arguments);
  if (procedure.makes_its_argument()) arguments = {emplaced(procedure, arguments, first)};
  add_default_arguments(procedure, arguments, first);
  if (Expr* const picked = picked_from_list(procedure, arguments)) return picked;
  if (procedure.builtin != nullptr) {
    // A whole number asks for the version of doubles, but an enumerator goes with a float.
    const auto suits_floats = [](const Expr* argument) {
      return argument->type->is_number(Type::float32) || !argument->type->is(Sort::number);
    };
    const bool on_floats =
        procedure.takes_any_number &&
        std::all_of(arguments.begin(), arguments.end(), suits_floats) &&
        std::any_of(arguments.begin(), arguments.end(),
                    [](const Expr* argument) { return argument->type->is(Sort::number); });
    const Type type = on_floats ? Type::float32 : procedure.parameters[0].type->number;
    return builtin_call(
        *procedure.builtin, type, arguments,
        procedure.builtin->kind == Builtin::Kind::real ? number(type) : procedure.result);
  }
  if (object != nullptr && procedure.self_type != nullptr)
    object = as_base(object, procedure.self_type);
  // The real one has a version of these for an optional that is about to end.
  const bool is_spent_optional = object != nullptr && object->category != Category::lvalue &&
                                 is_library_type(object->type, "optional") &&
                                 (procedure.name == "value" || procedure.name == "operator*");
  Expr* const unneeded = procedure.self_type == nullptr ? object : nullptr;
  if (procedure.self_type == nullptr) {
    object = nullptr;
  } else if (object == nullptr || object->type->record != procedure.record) {
    refuse(first, "problem.needs_object", {procedure.name});
  } else if (object->type->is_const && !procedure.self_type->is_const) {
    refuse({first, previous()}, "problem.changes_const", {quoted(*object), procedure.name});
  } else {
    object = viewed_as(materialised(object), procedure.self_type, Category::lvalue);
  }
  Expr* result = nullptr;
  // A span's pointer is read, and two values are compared, only after the arguments have run.
  const bool must_wait =
      procedure.record != nullptr &&
      (procedure.record->name == "span" || procedure.name == "operator()") &&
      std::any_of(arguments.begin(), arguments.end(), std::mem_fn(&Expr::has_effects));
  if (procedure.is_inline && !must_wait) {
    result = expanded(procedure, object, arguments, first);
  } else {
    // A member's result is worked out when its body is reached.
    const bool is_further_down = procedure.record != nullptr && !procedure.record->is_closure &&
                                 !procedure.token->in_library() && !first.in_library() &&
                                 procedure.definition > &first;
    if (!is_further_down || !has_placeholder(procedure.result)) define(procedure, first);
    if (has_placeholder(procedure.result)) refuse(first, "problem.cannot_deduce", {procedure.name});
    Expr* const call =
        with_items(make(Form::call, procedure.result), passed(procedure, object, arguments));
    call->procedure = &procedure;
    if (procedure.native >= 0 && !procedure.is_variadic) call->order = Order::forwards;
    result = result_of(placed(call, first), procedure.result);
    if (is_spent_optional && result->is_object())
      result = viewed_as(result, result->type, Category::xvalue);
    if (procedure.gives_const && procedure.result->is(Sort::record)) result = const_value(result);
  }
  return after_effects_of(unneeded, result);
}

// The element of an emplace_back.
Expr* Parser::emplaced(const Procedure& procedure, Exprs arguments, const Token& first) {
  for (Expr*& argument : arguments) {
    // Once it is passed on, a 0 is a number like any other.
    if (argument->type->is_integral() && is_null(argument) && !in_box())
      argument = explicit_cast(argument, argument->type);
    const Record* const made = procedure.parameters[0].type->record;
    if (argument->form == Form::braces && (procedure.name == "emplace_back" || made == nullptr ||
                                           list_constructor(*made, argument) == nullptr))
      refuse(argument->place(), "problem.emplace_braces", {procedure.name});
  }
  // The library calls the constructor, so it must be public.
  const Nested nested(*this, std_);
  const TypeRef type = procedure.parameters[0].type;
  const auto build = [&](const Exprs& values) {
    return constructed(type, values, Style::direct, first);
  };
  return built_from_references(arguments, first, build);
}

Expr* Parser::call_member(Expr* object, const Token& token, std::string_view name) {
  const Call call{find_member(object->type->record->scope, name)->procedures, object};
  if (call.candidates.empty())
    refuse(token, "problem.not_callable", {name, spelling_of(object->type)});
  return call_of(resolved(call, name, object->place()), object, {}, token);
}

Expr* Parser::default_argument(const Procedure& procedure, const Parameter& parameter,
                               Procedure* caller) {
  const Elsewhere there(*this, parameter.fallback, procedure.scope, caller);
  at_.scope = new_block();
  if (!procedure.token->in_library()) at_.scope->horizon = parameter.horizon;
  Expr* const value = value_or_list();
  if (!at(",") && !at(")")) refuse_next(")");
  return value;
}

void Parser::add_default_arguments(Procedure& procedure, Exprs& arguments, const Token& use) {
  while (arguments.size() < procedure.parameters.size() && !procedure.is_variadic) {
    const Parameter& parameter = procedure.parameters[arguments.size()];
    if (parameter.fallback == nullptr)
      refuse(use, "problem.argument_count",
             {procedure.name, std::to_string(procedure.parameters.size()),
              std::to_string(arguments.size())});
    arguments.push_back(default_argument(procedure, parameter, at_.procedure));
  }
}

// A function that is known not to keep a reference is given one that needs no life.
Exprs Parser::passed(Procedure& procedure, Expr* object, const Exprs& arguments) {
  const auto keeps = [&](const Object* parameter) {
    return procedure.native < 0 && (procedure.body == nullptr || parameter->escapes);
  };
  Exprs items;
  if (object != nullptr)
    items.push_back(
        reference_to(object, types_.reference_to(procedure.self_type), keeps(procedure.self)));
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    Expr* const argument = arguments[i];
    if (i >= procedure.parameters.size()) {
      const TypeRef type = argument->type;
      if (is_library_type(type, "__bit"))
        refuse_unsure(argument->place(), "problem.bit_as_value", {quoted(*argument)});
      if (argument->is_object()) check_copy(*argument, may_move(*argument), false);
      const Type wider = type->number == Type::float32 ? Type::float64 : promoted(type->number);
      items.push_back(type->is_numeric()       ? as_number(value_of(argument), number(wider))
                      : type->is(Sort::record) ? discarded(argument)
                                               : value_of(argument));
    } else if (const TypeRef type = procedure.parameters[i].type; type->is_reference()) {
      items.push_back(
          reference_to(bound(argument, type), type,
                       keeps(procedure.body != nullptr ? procedure.arguments[i] : nullptr)));
    } else {
      items.push_back(converted(argument, type));
      note_moved_into_place(*items.back());
    }
  }
  return items;
}

Expr* Parser::result_of(Expr* call, TypeRef result) {
  if (!result->is(Sort::nothing) && !is_complete(result))
    refuse(call->place(), "problem.incomplete_type", {spelling_of(result)});
  if (!result->is_reference()) return call;
  return make_object(Form::referent, result->element,
                     result->is(Sort::reference) ? Category::lvalue : Category::xvalue, call);
}

}  // namespace shmup::cpp
