// The body of a lambda with `auto` parameters is read when it is called. If nothing calls it, a
// compiler still finds the mistakes that no types could mend. So here some types must suit it.
#include <algorithm>

#include "common/cpp/library/index.h"
#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

constexpr std::size_t most_tries = 400;

bool is_uncalled(const Procedure& procedure) {
  const auto was_read = [](const auto& instance) { return instance.second->body != nullptr; };
  return procedure.generic != nullptr && !procedure.token->in_library() &&
         std::none_of(procedure.generic->procedures.begin(), procedure.generic->procedures.end(),
                      was_read);
}

// A function that is not known may yet be found beside the type of its argument.
bool depends_on_no_type(const Refusal& mistake, const Procedure& lambda) {
  const bool is_call = std::any_of(
      lambda.definition, lambda.definition + lambda.definition->partner,
      [&](const Token& token) { return token.end == mistake.place.end && (&token)[1].is("("); });
  const std::string_view key = mistake.message.key;
  return !is_call && lists_word(
                         " ambiguous_name declared_below else_without_if expected for_parts "
                         "has_ended missing_semicolon missing_value misspelt_name not_captured "
                         "outside_loop unknown_name ",
                         key.substr(key.find('.') + 1));
}

}  // namespace

// The everyday ones, and those that the program has.
TypeList Parser::types_to_try() {
  const TypeRef whole = number(Type::int32);
  TypeList known{whole,
                 number(Type::float32),
                 number(Type::float64),
                 types_.pointer_to(whole),
                 types_.pointer_to(number(Type::character)),
                 types_.pointer_to(function_type(whole, {}, false)),
                 types_.pointer_to(function_type(whole, {{whole}}, false))};
  const auto add = [&known](TypeRef type) {
    if (known.size() < most_tries && is_complete(type) &&
        std::count(known.begin(), known.end(), type) == 0)
      known.push_back(type);
  };
  for (const Record& record : unit_.records) {
    if (record.name.starts_with("__")) continue;
    add(record.type);
    if (!record.is_library && !record.is_closure) add(types_.pointer_to(record.type));
  }
  for (const Symbol& symbol : unit_.symbols) {
    if (symbol.kind == Symbol::Kind::type && symbol.type->is(Sort::enumeration)) add(symbol.type);
  }
  for (const Object& object : unit_.objects) {
    if (!object.is_text && !object.token->in_library() && !has_placeholder(object.type))
      add(object.type->unreferenced()->plain);
  }
  return known;
}

void Parser::check_uncalled_lambdas() {
  Procedures uncalled;
  for (Procedure& procedure : unit_.procedures) {
    if (is_uncalled(procedure)) uncalled.push_back(&procedure);
  }
  if (uncalled.empty()) return;
  const TypeList known = types_to_try();
  const Trial trial(*this);
  for (Procedure* lambda : uncalled) check_with_some_of(known, *lambda);
}

// Each parameter in turn gets the type with which the body can be read furthest.
void Parser::check_with_some_of(const TypeList& known, Procedure& lambda) {
  TypeList best(lambda.generic->slots.size(), known.front());
  std::optional<Refusal> furthest;
  std::size_t tries_left = best.size() * known.size();
  for (std::size_t attempt = 0; tries_left > 0 && attempt < most_tries; ++attempt, --tries_left) {
    Call call{.template_arguments = best};
    call.template_arguments[attempt / known.size() % best.size()] = known[attempt % known.size()];
    try {
      return define(*instance_for(lambda, call, {}), *lambda.token);
    } catch (const Refusal& refusal) {
      if (refusal.message.key.starts_with("limit.")) throw;
      if (furthest && refusal.place.begin <= furthest->place.begin) continue;
      furthest = refusal;
      best = call.template_arguments;
      tries_left = best.size() * known.size() + 1;
    }
  }
  if (!furthest) return;
  if (depends_on_no_type(*furthest, lambda) || !furthest->message.key.starts_with("problem."))
    throw Refusal(*furthest);
  throw Refusal(furthest->place,
                {"unsupported.unsure", {}, {{"problem.uncalled_lambda", {}, {furthest->message}}}});
}

}  // namespace shmup::cpp
