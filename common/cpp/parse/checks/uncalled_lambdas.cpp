// The body of a lambda with `auto` parameters is read when it is called. If nothing calls it, a
// compiler still finds its mistakes. It has none if it works for some types.
#include <algorithm>

#include "common/cpp/parse/parser.h"

namespace shmup::cpp {
namespace {

constexpr std::size_t most_tries = 400;

bool is_uncalled(const Procedure& procedure) {
  const auto was_read = [](const auto& instance) { return instance.second->body != nullptr; };
  return procedure.generic != nullptr && !procedure.token->in_library() &&
         std::ranges::none_of(procedure.generic->procedures, was_read);
}

}  // namespace

void Parser::check_uncalled_lambdas() {
  Procedures uncalled;
  for (Procedure& procedure : unit_.procedures) {
    if (is_uncalled(procedure)) uncalled.push_back(&procedure);
  }
  if (uncalled.empty() || in_box()) return;
  TypeList known{number(Type::int32)};
  for (const Record& record : unit_.records) {
    if (record.is_complete) known.push_back(record.type);
  }
  ++trials_;
  for (Procedure* lambda : uncalled) check_with_some_of(known, *lambda);
  --trials_;
}

// The try that gets furthest says best what is wrong.
void Parser::check_with_some_of(const TypeList& known, Procedure& lambda) {
  std::optional<Refusal> furthest;
  for (std::size_t attempt = 0; attempt < most_tries; ++attempt) {
    Call call;
    std::size_t digits = attempt;
    for (; call.template_arguments.size() < lambda.generic->slots.size(); digits /= known.size())
      call.template_arguments.push_back(known[digits % known.size()]);
    if (digits > 0) break;
    try {
      return define(*instance_for(lambda, call, {}), *lambda.token);
    } catch (const Refusal& refusal) {
      if (!refusal.message.key.starts_with("problem.")) throw;
      if (!furthest || refusal.place.begin > furthest->place.begin) furthest = refusal;
    }
  }
  if (furthest) throw Refusal(furthest->place, {"unsupported.unsure", {}, {furthest->message}});
}

}  // namespace shmup::cpp
