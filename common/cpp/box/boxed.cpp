#include "common/cpp/box/boxed.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/cpp/box/liberties.h"
#include "common/math/world.h"

namespace shmup::cpp {

void read_typed(Boxed& boxed, std::string_view typed, const Asked& asked, std::string_view after) {
  Unit& unit = boxed.unit;
  Sources& sources = *unit.sources;
  sources.files.push_back({"", std::string(typed)});
  const Arranged arranged = arrange(sources, typed_tokens(unit), asked);
  Tokens tokens = sources.add_own(fmt::format(
      "namespace shmup {{ constexpr double pi = {}, world_width = {}, world_height = {}; "
      "constexpr int ticks_per_second = {}; }} using namespace shmup; using namespace std;",
      pi, world_width, world_height, ticks_per_second));
  boxed.file_start = tokens.size();
  boxed.answer_start = tokens.size() + arranged.answer_start;
  tokens.insert(tokens.end(), arranged.tokens.begin(), arranged.tokens.end() - 1);
  boxed.answer_end = tokens.size();
  for (Token token : sources.add_own(std::string(after))) {
    if (token.is(asked.name)) token.text = answer_name;
    tokens.push_back(token);
  }
  tokens.push_back(arranged.tokens.back());
  const bool is_definition = asked.name.empty();
  parse(unit, tokens, {max_nesting, true, is_definition ? nullptr : &boxed.mends});
  boxed.has_return = arranged.has_return;
  boxed.pasted_path = arranged.pasted;
  if (!is_definition) boxed.answer = find_procedures(unit, answer_name).back();
  if (arranged.pasted.empty()) return;
  if (is_definition) {
    std::vector<Procedure*> found = find_procedures(unit, arranged.pasted);
    std::erase_if(found, [](const Procedure* one) { return one->body == nullptr; });
    if (found.empty()) refuse(unit.tokens[boxed.file_start], "problem.not_a_function");
    boxed.pasted = found.back();
    return;
  }
  const Expr* call = boxed.answer->body->body.back()->value;
  while (call->a != nullptr) call = call->a;
  if (call->procedure == nullptr || call->form != Form::call ||
      call->procedure->token->in_library())
    return;
  // The arguments may have chosen an overload that is only declared.
  if (call->procedure->body == nullptr)
    refuse(*call->procedure->token, "problem.never_defined", {call->procedure->name});
  boxed.pasted = call->procedure;
}

std::optional<Problem> Boxed::get_ready(std::shared_ptr<const Program> program) {
  has_state = program->has_state;
  std::int64_t steps = max_call_steps;
  return finish_call(ready.emplace(std::move(program)), steps);
}

std::int64_t Boxed::refresh(Machine& machine, bool remembers) const {
  machine.output.clear();
  if (!machine.fault() && (remembers || !has_state)) return 0;
  machine = ready.value();
  return static_cast<std::int64_t>(machine.cell_count() / 8);
}

bool Boxed::is_quick_to_refresh(std::int64_t steps) const {
  return !has_state || static_cast<std::int64_t>(ready.value().cell_count() / 8) <= steps;
}

std::optional<Problem> finish_call(Machine& machine, std::int64_t& steps) {
  std::optional<Problem> problem = machine.finish(steps);
  if (machine.has_exited()) return Problem{{"fault.exit"}};
  return problem;
}

void refuse_without_return(const Boxed& boxed) {
  if (!boxed.has_return && !boxed.answer->result->is(Sort::nothing))
    refuse(*(boxed.pasted != nullptr ? boxed.pasted : boxed.answer)->body->last,
           "problem.missing_return");
}

}  // namespace shmup::cpp
