#include "common/cpp/glued.h"

#include <algorithm>

#include "common/cpp/box/boxed.h"
#include "common/cpp/box/items.h"
#include "common/cpp/compile.h"
#include "common/cpp/generate/generate.h"
#include "common/cpp/scan/brackets.h"
#include "common/cpp/scan/lexer.h"

namespace shmup::cpp {
namespace {

constexpr const char* glue_entry = "__enter";

std::string code_around(std::string_view glue) {
  return "void __glue(const double* in, int count, void (*put)(double))\n" + std::string(glue) +
         "\nvoid __enter(int count) {\n"
         "  std::vector<double> in(count);\n"
         "  for (double& number : in) number = __take_number();\n"
         "  __glue(in.data(), count, __put_number);\n"
         "}\n";
}

// A starter's items. The last is the function to be written.
struct Starter {
  explicit Starter(std::string_view text) {
    unit.sources->files.push_back({"", std::string(text)});
    tokens = ready_to_parse(preprocessed(unit, scan_code(text), {}, true));
    items = cut_into_items({tokens.data(), tokens.size() - 1});
  }

  Unit unit;
  Tokens tokens;
  std::vector<Item> items;
};

Asked asked_by(const Starter& starter) {
  const Item& function = starter.items.back();
  const Token* const opener = function.name + 1;
  Asked asked{std::string(function.name->text),
              text_of({function.tokens.data(), function.name}, true),
              text_of({opener + 1, opener + opener->partner}, true),
              {},
              text_of({starter.tokens.data(), function.tokens.data()}, false)};
  for (const Token* token = opener; token <= opener + opener->partner; ++token) {
    if (token->is(",") || token->is(")")) asked.arguments.emplace_back(token[-1].text);
  }
  return asked;
}

// A task may speak of the list that a starter file makes in its first line. The box starts empty.
Message with_starters_variable(Message message, const Starter& starter) {
  const std::vector<Item> lines = cut_into_items(inside_braces(starter.items.back()));
  const bool is_unknown =
      message.key == "problem.unknown_name" || message.key == "problem.misspelt_name";
  if (!is_unknown || lines.size() < 2 || !lines[0].tokens.end()[-2].is(message.details[0]))
    return message;
  return {"problem.make_the_list", {message.details[0], text_of(lines[0].tokens, true)}};
}

}  // namespace

Glued glue_file(std::string_view source, std::string_view glue) {
  const Compilation compiled =
      compile(source, {{glue_entry}, {}, true, "#include <vector>\n" + code_around(glue)});
  if (compiled.problem) return {.problem = compiled.problem};
  const auto boxed = std::make_shared<Boxed>();
  if (std::optional<Problem> problem = boxed->get_ready(compiled.program))
    return {.problem = problem};
  return {boxed};
}

Glued glue_answer(std::string_view typed, std::string_view starter, std::string_view glue) {
  if (typed.size() > max_text_bytes) return {.problem = too_long(typed, max_text_bytes)};
  const Starter given(starter);
  const Asked asked = asked_by(given);
  const auto boxed = std::make_shared<Boxed>();
  try {
    read_typed(*boxed, typed, asked, code_around(glue));
    refuse_without_return(*boxed);
    const Procedure* const entry = find_procedures(boxed->unit, glue_entry).back();
    if (std::optional<Problem> problem =
            boxed->get_ready(generate_program(boxed->unit, {&entry, 1})))
      return {.problem = problem};
    return {boxed, asked.name};
  } catch (const Refusal& refusal) {
    return {.problem = boxed->unit.sources->problem_at(
                refusal.place, with_starters_variable(refusal.message, given))};
  }
}

StarterOutline outline_of(std::string_view text) {
  const Starter starter(text);
  StarterOutline outline{"", asked_by(starter).arguments};
  for (const Item& item : starter.items) {
    const bool is_function = item.kind == Item::Kind::function;
    outline.text += text_of(
        is_function ? std::span(item.tokens.data(), inside_braces(item).data() - 1) : item.tokens,
        true);
    if (&item != &starter.items.back()) outline.text += is_function ? ";\n" : "\n";
    for (const Token& token :
         item.kind == Item::Kind::type ? item.tokens : std::span<const Token>()) {
      const bool is_member =
          token.kind == Token::Kind::name && ((&token)[1].is(",") || (&token)[1].is(";"));
      if (is_member && std::count(outline.names.begin(), outline.names.end(), token.text) == 0)
        outline.names.emplace_back(token.text);
    }
  }
  return outline;
}

bool has_state(const Glued& glued) {
  return glued.code->has_state;
}

StandardCpp to_cpp(const Glued& answer) {
  return written_out(*answer.code, answer.name);
}

GluedCaller::GluedCaller(const Glued& glued, bool remembers)
    : code_(glued.code),
      remembers_(remembers),
      machine_(std::make_unique<Machine>(code_->ready.value())) {}

GluedCaller::~GluedCaller() = default;

void GluedCaller::start(std::span<const double> inputs) {
  steps_taken_ += code_->refresh(*machine_, remembers_);
  machine_->numbers.assign(inputs.rbegin(), inputs.rend());
  const Cell count = inputs.size();
  machine_->start(1, {&count, 1});
}

std::optional<Problem> GluedCaller::call(std::span<const double> inputs,
                                         std::vector<double>& result) {
  start(inputs);
  std::int64_t steps = max_call_steps;
  std::optional<Problem> problem = finish_call(*machine_, steps);
  steps_taken_ += max_call_steps - steps;
  if (!problem) result.insert(result.end(), machine_->numbers.begin(), machine_->numbers.end());
  return problem;
}

bool GluedCaller::try_call(std::span<const double> inputs, std::vector<double>& result,
                           std::int64_t steps) {
  if (!code_->is_quick_to_refresh(steps)) return false;
  start(inputs);
  if (machine_->run(steps) != Machine::Status::finished || machine_->has_exited()) return false;
  result.insert(result.end(), machine_->numbers.begin(), machine_->numbers.end());
  return true;
}

const std::string& GluedCaller::output() const {
  return machine_->output;
}

}  // namespace shmup::cpp
