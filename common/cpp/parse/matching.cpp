// Which of several functions suits the arguments best.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

using Rank = Match::Rank;

// Whether a pointer to `from` is a pointer to `to`, but for more const.
bool only_adds_const(TypeRef from, TypeRef to) {
  if (from->is_const && !to->is_const) return false;
  return from->plain == to->plain ||
         (to->is_const && from->is(Sort::pointer) && to->is(Sort::pointer) &&
          only_adds_const(from->element, to->element));
}

// Only a literal 0 is a null pointer.
bool is_written_zero(const Expr& value) {
  if (value.form != Form::constant || value.cell != 0 || !value.type->is_integral()) return false;
  const Token* first = value.first;
  while (first->is("(")) ++first;
  return first->kind == Token::Kind::number;
}

bool is_initializer_list(TypeRef type) {
  return is_library_type(type, "initializer_list");
}

// The real operators of strings and containers are templates, which convert nothing.
bool suits_template(const Expr& argument, TypeRef parameter, const Procedure& taker) {
  const TypeRef wanted = parameter->unreferenced()->plain;
  if (argument.type->plain == wanted) return true;
  if (taker.record != nullptr && wanted == taker.record->type)
    return taker.record->name == "string" || taker.record->name == "optional";
  const bool is_member = taker.record != nullptr && taker.record->name != "ostream";
  if (is_library_type(wanted, "string"))
    return is_member || (argument.type->element != nullptr && !argument.type->is_iterator());
  return taker.record != nullptr || !wanted->is_number(Type::character);
}

struct Viable {
  Procedure* procedure;
  std::vector<Match> matches;
};

bool is_better(const Viable& a, const Viable& b) {
  if (const std::optional<bool> verdict = suits_better(a.matches, b.matches)) return *verdict;
  const bool a_is_ours = a.procedure->token->in_library();
  // Most of the real ones are templates, which give way. A stream's members are not.
  const Viable& ours = a_is_ours ? a : b;
  const bool stands_firm = ours.procedure->record != nullptr &&
                           is_stream(ours.procedure->record->type) &&
                           ours.matches.back().rank == Rank::user;
  if (a_is_ours != b.procedure->token->in_library()) return !a_is_ours && !stands_firm;
  if (a.procedure->is_instance != b.procedure->is_instance) return b.procedure->is_instance;
  // The library puts the more special of two functions first.
  return a_is_ours && &a < &b;
}

}  // namespace

std::optional<bool> suits_better(const std::vector<Match>& a, const std::vector<Match>& b) {
  bool wins_somewhere = false;
  bool loses_somewhere = false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    wins_somewhere = wins_somewhere || a[i].beats(b[i]);
    loses_somewhere = loses_somewhere || b[i].beats(a[i]);
  }
  if (wins_somewhere != loses_somewhere) return wins_somewhere;
  if (!wins_somewhere) return std::nullopt;
  // The standard calls this ambiguous. GCC takes the one whose worst match is better.
  const auto worst = [](const std::vector<Match>& matches) {
    Rank rank = Rank::exact;
    for (const Match& match : matches) rank = std::max(rank, match.rank);
    return rank;
  };
  return worst(a) < worst(b);
}

Match Parser::match(Expr* argument, TypeRef parameter, bool allows_user) {
  count_work();
  if (parameter->is_reference()) return match_reference(argument, parameter, allows_user);
  const TypeRef type = parameter->plain;
  if (argument->form == Form::braces) return match_braces(argument, type);
  const Match standard = match_standard(argument, type);
  if (standard.is_viable() || !allows_user) return standard;
  const TypeRef from = argument->type;
  const bool is_function = argument->form == Form::overloads ||
                           (from->is(Sort::pointer) && from->element->is(Sort::function));
  const Symbol* const call =
      from->is(Sort::record) ? find_member(from->record->scope, operator_name("()")) : nullptr;
  if (type->is(Sort::callable)) {
    const auto takes_as_many = [&](const Procedure* procedure) {
      const std::size_t count = type->element->parameters.size();
      return procedure->parameters.size() == count ||
             (procedure->parameters.size() > count &&
              procedure->parameters[count].fallback != nullptr);
    };
    const bool can_be_called =
        is_function || from->is(Sort::callable) ||
        (call != nullptr &&
         std::any_of(call->procedures.begin(), call->procedures.end(), takes_as_many));
    return {can_be_called || is_null(argument) ? Rank::user : Rank::none};
  }
  if (const Procedure* body = plain_lambda_body(from); body != nullptr && type->is(Sort::pointer)) {
    const bool fits = body->generic != nullptr ? type->element->is(Sort::function)
                                               : lambda_pointer_type(from) == type;
    return {fits ? Rank::user : Rank::none};
  }
  if (type->is_number(Type::boolean) && lambda_pointer_type(from) != nullptr && !in_box())
    return {Rank::user};
  if (converting_constructor(argument, type) != nullptr) return {Rank::user};
  const Procedure* const conversion = conversion_function(argument, type, Style::copy);
  if (conversion == nullptr) return {};
  Expr result{.form = Form::call, .type = conversion->result->unreferenced()};
  return {Rank::user, static_cast<int>(match_standard(&result, type).rank)};
}

Match Parser::match_reference(Expr* argument, TypeRef parameter, bool allows_user) {
  const TypeRef type = parameter->element;
  const bool takes_lvalues = parameter->is(Sort::reference);
  if (argument->form == Form::braces && argument->items.size() == 1 &&
      argument->items[0]->type->plain == type->plain)
    argument = argument->items[0];
  const bool is_base = inherits(argument->type, type);
  const bool is_related = is_base || argument->type->plain == type->plain;
  if (is_related && argument->type->is_const && !type->is_const) return {};
  const Match direct{is_base ? Rank::conversion : Rank::exact, type->is(Sort::pointer) ? 0 : -1,
                     type->is_const != argument->type->is_const ? 1 : 0};
  if (is_related && argument->category == Category::lvalue) return takes_lvalues ? direct : Match{};
  const Procedure* const conversion = is_related || !allows_user
                                          ? nullptr
                                          : conversion_function(argument, type->plain, Style::copy);
  if (conversion != nullptr && conversion->result->is(Sort::reference) &&
      conversion->result->element->plain == type->plain)
    return {takes_lvalues && (type->is_const || !conversion->result->element->is_const)
                ? Rank::user
                : Rank::none};
  if (takes_lvalues && !type->is_const) return {};
  Match suits = is_related ? direct : match(argument, type, allows_user);
  suits.binding = (takes_lvalues ? 2 : 0) + (type->is_const && !argument->type->is_const ? 1 : 0);
  return suits;
}

Match Parser::match_standard(Expr* argument, TypeRef type) {
  if (argument->form == Form::overloads && type->is_number(Type::boolean))
    return {is_own_function(*argument) ? Rank::to_bool : Rank::none};
  if (argument->form == Form::overloads)
    return {type->is(Sort::pointer) && procedure_of_type(*argument, type->element) != nullptr
                ? Rank::exact
                : Rank::none};
  const TypeRef from =
      argument->type->is(Sort::array) ? types_.decayed(argument->type) : argument->type->plain;
  if (from == type)
    return {type->is(Sort::nothing) ? Rank::none : Rank::exact, type->is(Sort::pointer) ? 0 : -1};
  if (type->is(Sort::number) && from->is_arithmetic()) {
    const Type wider = from->number == Type::float32 ? Type::float64 : promoted(from->number);
    const bool promotes =
        type->number == wider || (from->is(Sort::enumeration) && type->number == from->number);
    return {promotes ? Rank::promotion : Rank::conversion, promotes && type->number != from->number
                                                               ? 1
                                                           : promotes ? 0
                                                                      : -1};
  }
  if ((from->is_iterator() || type->is_iterator()) && tells_iterators_apart() &&
      (from->sort != type->sort || from->count != type->count))
    return {};
  if (type->is_number(Type::boolean) && from->is(Sort::pointer))
    return {from->is_iterator() ? Rank::none : Rank::to_bool};
  if (!type->is_pointer_like()) return {};
  if (is_written_zero(*argument) || from->is(Sort::null)) return {Rank::conversion};
  if (!from->is(Sort::pointer) || !type->is(Sort::pointer)) return {};
  if (only_adds_const(from->element, type->element)) return {Rank::exact, 1};
  if (inherits(from->element, type->element) &&
      (type->element->is_const || !from->element->is_const))
    return {Rank::conversion, 0};
  if (type->element->is(Sort::nothing) && !from->element->is(Sort::function) &&
      (type->element->is_const || !from->element->is_const))
    return {Rank::conversion, type->element->is_const ? 2 : 1};
  // Compilers still let `char* name = "Ace";` through.
  return {argument->is_text() && type->element->is_number(Type::character) ? Rank::conversion
                                                                           : Rank::none};
}

// Whether a struct can be made from the braces is found by trying.
Match Parser::match_braces(Expr* braces, TypeRef type) {
  const Nested nested(*this);
  const Exprs& items = braces->items;
  if (type->is_scalar() && !items.empty() && (items.size() > 1 || items[0]->form == Form::braces))
    return {};
  if (type->is_scalar() || is_initializer_list(type)) {
    Match worst{.rank = type->is_iterator() && items.empty() ? Rank::user : Rank::exact,
                .makes_list = !type->is_scalar()};
    for (Expr* item : items)
      worst.rank = std::max(
          worst.rank,
          match(item, type->is_scalar() ? type : type->record->template_arguments[0]).rank);
    return worst;
  }
  const bool is_copy = items.size() == 1 && items[0]->type->plain == type;
  Match result{is_copy ? Rank::exact : Rank::user};
  const Trial trial(*this);
  try {
    from_braces(type, braces, Style::copy);
  } catch (const Refusal& refusal) {
    if (!refusal.message.key.starts_with("problem.")) throw;
    if (refusal.message.key != "problem.narrowing") result = {};
  }
  return result;
}

Procedure* Parser::list_constructor(const Record& record, Expr* braces) {
  Call call{.arguments = {braces}};
  std::copy_if(record.constructors.begin(), record.constructors.end(),
               std::back_inserter(call.candidates), [](const Procedure* constructor) {
                 return !constructor->parameters.empty() &&
                        is_initializer_list(constructor->parameters[0].type->unreferenced());
               });
  return best_match(call);
}

Procedure* Parser::converting_constructor(Expr* argument, TypeRef type) {
  if (!type->is(Sort::record)) return nullptr;
  // optional<string> takes "text", as its constructor is a template in the real library.
  Call call{
      .arguments = {argument},
      .allows_user_conversions = is_library_type(type, "optional") &&
                                 !(is_written_zero(*argument) &&
                                   is_library_type(type->record->template_arguments[0], "string"))};
  std::copy_if(type->record->constructors.begin(), type->record->constructors.end(),
               std::back_inserter(call.candidates), [](const Procedure* constructor) {
                 return !constructor->is_explicit && !constructor->takes_own_kind();
               });
  return best_match(call);
}

Procedure* Parser::conversion_function(Expr* argument, TypeRef type, Style style) {
  if (!argument->type->is(Sort::record)) return nullptr;
  Procedure* best = nullptr;
  Match best_match;
  for (Procedure* conversion : argument->type->record->conversions) {
    Expr result{.form = Form::call, .type = conversion->result->unreferenced()};
    const bool is_allowed =
        !conversion->is_explicit || (style == Style::direct && result.type->plain == type);
    const Match suits = match_standard(&result, type);
    if (!is_allowed || !suits.is_viable() ||
        (argument->type->is_const && !conversion->self_type->is_const))
      continue;
    // How the object suits counts before how the result does.
    const bool is_const = conversion->self_type->is_const;
    if (best != nullptr &&
        (is_const != best->self_type->is_const ? is_const : suits.rank >= best_match.rank))
      continue;
    best = conversion;
    best_match = suits;
  }
  return best;
}

Procedure* Parser::procedure_of_type(const Expr& overloads, TypeRef wanted) {
  for (Procedure* procedure : overloads.candidates) {
    if (procedure->generic != nullptr || procedure->self_type != nullptr) continue;
    if (wanted == nullptr ? overloads.candidates.size() == 1 && !procedure->takes_any_number
                          : function_type(procedure->result, procedure->parameters,
                                          procedure->is_variadic) == wanted)
      return procedure;
  }
  return nullptr;
}

// Such a name counts as true. In the box it is far likelier to lack its brackets.
bool Parser::is_own_function(const Expr& overloads) {
  const Procedure* const only = procedure_of_type(overloads, nullptr);
  return only != nullptr && !only->token->in_library() && !in_box();
}

// False if it meets a mistake. What is left out, or past a limit, still stops the program.
bool Parser::succeeds(const std::function<void()>& attempt) {
  const Trial trial(*this);
  try {
    attempt();
  } catch (const Refusal& refusal) {
    if (!refusal.message.key.starts_with("problem.")) throw;
    return false;
  }
  return true;
}

// Puts a template's instance in its place. The first match is the object's.
bool Parser::match_call(Procedure*& procedure, const Call& call, std::vector<Match>& matches) {
  count_work();
  const bool takes_object = call.is_operator && procedure->self_type == nullptr;
  const std::size_t count = call.arguments.size() + (takes_object ? 1 : 0);
  const std::size_t wanted = procedure->parameters.size();
  if (count > wanted ? !procedure->is_variadic
                     : count < wanted && procedure->parameters[count].fallback == nullptr)
    return false;
  Exprs with_object;
  if (takes_object) {
    with_object = {call.object};
    with_object.insert(with_object.end(), call.arguments.begin(), call.arguments.end());
  }
  const Exprs& arguments = takes_object ? with_object : call.arguments;
  if (procedure->generic != nullptr) {
    procedure = instance_for(*procedure, call, arguments);
    if (procedure == nullptr) return false;
  } else if (!call.template_arguments.empty()) {
    return false;
  }
  if (const TypeRef self = procedure->self_type; self != nullptr && call.object != nullptr) {
    if (call.object->type->is_const && !self->is_const) return false;
    matches.push_back({inherits(call.object->type, self) ? Rank::conversion : Rank::exact, -1,
                       call.object->type->is_const != self->is_const ? 1 : 0});
  } else if (!takes_object) {
    matches.push_back({Rank::exact});
  }
  for (std::size_t i = 0; i < count; ++i) {
    matches.push_back(
        i >= wanted ? Match{Rank::ellipsis}
        : procedure->takes_any_number && arguments[i]->type->is(Sort::number)
            ? Match{Rank::exact}
            : match(arguments[i], procedure->parameters[i].type, call.allows_user_conversions));
    if (!matches.back().is_viable()) return false;
    if (call.is_operator && procedure->token->in_library() &&
        !suits_template(*arguments[i], procedure->parameters[i].type, *procedure))
      return false;
  }
  return !procedure->is_constrained || succeeds([&] { define(*procedure, *procedure->token); });
}

// `match` only counts a std::function's parameters, which leaves the message to the conversion.
bool Parser::can_call_its_functions(const Procedure& procedure, const Call& call) {
  const std::size_t skipped = call.is_operator && procedure.self_type == nullptr ? 1 : 0;
  bool can = true;
  for (std::size_t i = 0;
       i < call.arguments.size() && i + skipped < procedure.parameters.size() && can; ++i) {
    const TypeRef type = procedure.parameters[i + skipped].type->unreferenced();
    if (type->is(Sort::callable) && call.arguments[i]->type->plain != type->plain)
      can = succeeds([&] { converted(call.arguments[i], type); });
  }
  return can;
}

// Null when none fits.
Procedure* Parser::best_match(const Call& call) {
  std::vector<Viable> viable;
  for (Procedure* candidate : call.candidates) {
    std::vector<Match> matches;
    const auto is_listed = [&](const Viable& other) { return other.procedure == candidate; };
    if (match_call(candidate, call, matches) &&
        std::none_of(viable.begin(), viable.end(), is_listed))
      viable.push_back({candidate, std::move(matches)});
    count_work(viable.size() / 4);
  }
  if (viable.size() > 1)
    std::erase_if(viable,
                  [&](const Viable& one) { return !can_call_its_functions(*one.procedure, call); });
  if (viable.empty()) return nullptr;
  const Viable* best = viable.data();
  for (const Viable& other : viable) {
    if (is_better(other, *best)) best = &other;
  }
  for (const Viable& other : viable) {
    if (&other == best || is_better(*best, other)) continue;
    for (const Parameter& parameter : best->procedure->parameters) {
      if (parameter.type->unreferenced()->is(Sort::array))
        refuse(previous(), "unsupported.type", {spelling_of(parameter.type)});
    }
    const Expr* const first = call.object != nullptr   ? call.object
                              : call.arguments.empty() ? nullptr
                                                       : call.arguments[0];
    refuse({first != nullptr ? *first->first : previous(), previous()}, "problem.ambiguous_call",
           {best->procedure->name});
  }
  return best->procedure;
}

// For enumerators, and objects that turn into numbers, C++'s own operator is a candidate too.
bool Parser::loses_to_built_in(Procedure& own, const Call& call, std::string_view sign) {
  const bool compares =
      sign == "==" || sign == "!=" || sign == "<=" || sign == ">=" || sign == "<" || sign == ">";
  const bool computes = std::string_view("+-*/%&|^<<>>").find(sign) != std::string_view::npos;
  if (own.token->in_library() || call.arguments.size() != 1 || !(compares || computes))
    return false;
  Viable built_in{&own, {}};
  for (Expr* operand : {call.object, call.arguments[0]}) {
    const TypeRef type = operand->type->plain;
    if (compares && type->is(Sort::enumeration) &&
        call.object->type->plain == call.arguments[0]->type->plain) {
      built_in.matches.push_back({Rank::exact});
    } else {
      built_in.matches.push_back(
          {match(operand, number(type->is_arithmetic() ? promoted(type->number) : Type::int32))
               .rank});
    }
    if (!built_in.matches.back().is_viable()) return false;
  }
  Viable chosen{&own, {}};
  match_call(chosen.procedure, call, chosen.matches);
  if (is_better(built_in, chosen)) return true;
  const auto ranks_alike = [](Match a, Match b) { return a.rank == b.rank; };
  if (!is_better(chosen, built_in) && !std::equal(chosen.matches.begin(), chosen.matches.end(),
                                                  built_in.matches.begin(), ranks_alike))
    refuse({*call.object->first, previous()}, "problem.ambiguous_call", {own.name});
  return false;
}

}  // namespace shmup::cpp
