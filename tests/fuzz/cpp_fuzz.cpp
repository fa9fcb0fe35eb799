// libFuzzer's entry: any bytes are run as a program, and read, run and typeset as an answer.
// Start it with tests/fuzz/run.
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "common/cpp/glued.h"
#include "common/cpp/interpret.h"
#include "common/formula/typeset/working.h"
#include "common/text/text.h"

namespace shmup::formula {
namespace {

constexpr int deepest_box = 200;  // the formula panel draws boxes recursively

void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "Broken promise: %s\n", promise);
  std::abort();
}

bool is_valid_utf8(const std::string& text) {
  std::string again;
  for (std::size_t offset = 0; offset < text.size();) {
    append_character(again, next_character(text, offset));
  }
  return again == text;
}

void inspect_problem(const Problem& problem, std::string_view text) {
  require(problem.offset <= text.size() && problem.length <= text.size() - problem.offset,
          "the caret is inside the text");
  require(!problem.kind().empty(), "a problem has a message");
  for (const std::string& detail : problem.message.details) {
    require(is_valid_utf8(detail), "a message is valid UTF-8");
  }
}

void inspect_box(const Box& box, int depth = 0) {
  require(depth < deepest_box, "boxes are shallow");
  const bool pair = box.kind == Box::Kind::fraction || box.kind == Box::Kind::power;
  const bool leaf =
      box.kind == Box::Kind::text || box.kind == Box::Kind::word || box.kind == Box::Kind::verdict;
  const std::size_t children = pair ? 2 : leaf ? 0 : 1;
  require(box.kind == Box::Kind::row || box.children.size() == children, "a box has its children");
  for (const Box& child : box.children) inspect_box(child, depth + 1);
}

bool same_value(const Value& a, const Value& b) {
  return a.type == b.type && a.whole == b.whole &&
         (a.real == b.real || (std::isnan(a.real) && std::isnan(b.real)));
}

void inspect_run(const Function& function, const std::vector<double>& arguments,
                 std::string_view text) {
  const Outcome outcome = evaluate(function, arguments);
  require(outcome.value.type == function.signature.result, "the result has the signature's type");
  if (outcome.problem) inspect_problem(*outcome.problem, text);

  const std::vector<LineValue> lines = line_values(function, arguments);
  require(outcome.problem || (!lines.empty() && same_value(lines.back().value, outcome.value)),
          "the flat body ends on the machine's result");

  const SymbolOf as_named = [](std::string_view name) { return std::string(name); };
  const Working working = show_working(function, arguments, as_named);
  require(same_value(working.outcome.value, outcome.value), "the panel shows the result");
  require(!working.columns.empty(), "the panel is never blank");
  for (const Column& column : working.columns) {
    for (const Box* box : {&column.symbols, &column.numbers, &column.result}) {
      inspect_box(*box);
      require(is_valid_utf8(to_text(*box, as_named)), "a row is valid UTF-8");
    }
  }
  for (const Definition& definition : working.definitions) {
    inspect_box(definition.symbols);
    inspect_box(definition.value);
  }
}

void inspect(const Parsed& parsed, std::string_view text) {
  require(parsed.function.has_value() != parsed.problem.has_value(), "one of the two is set");
  if (parsed.problem) inspect_problem(*parsed.problem, text);
  if (!parsed.function) return;
  to_cpp(*parsed.function);
  constexpr double infinity = std::numeric_limits<double>::infinity();
  constexpr double samples[][5] = {
      {1.5, -2.999, 7, 2, 15545},
      {0, -0.0, 0, -1, 0},
      {1e308, 5e-324, -0x1p31, 0x1p31 - 1, -0x1p63},
      {std::numeric_limits<double>::quiet_NaN(), -infinity, 1, 1e10, 1}};
  for (const auto& sample : samples) {
    std::vector<double> arguments;
    for (std::size_t i = 0; i < parsed.function->signature.arguments.size(); ++i) {
      arguments.push_back(sample[i % std::size(sample)]);
    }
    inspect_run(*parsed.function, arguments, text);
  }
}

void inspect_program(std::string_view text) {
  constexpr std::int64_t steps = 200'000;
  const Interpreted run = interpret(text, steps);
  if (run.problem) inspect_problem(*run.problem, text);
}

void inspect_loop(std::string_view text) {
  const Glued glued =
      glue_answer(text, "struct Shot { double x; };\nint f(std::vector<Shot>& shots, int n) {}",
                  "{ std::vector<Shot> shots(count); put(f(shots, *in)); }");
  if (glued.problem) return inspect_problem(*glued.problem, text);
  std::vector<double> result;
  constexpr double inputs[] = {2, 3};
  if (const auto problem = GluedCaller(glued, false).call(inputs, result))
    inspect_problem(*problem, text);
  to_cpp(glued);
}

}  // namespace
}  // namespace shmup::formula

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace shmup::formula;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  constexpr Type results[] = {Type::float64, Type::boolean, Type::int32};
  const Signature signature{"f",
                            results[size % std::size(results)],
                            {{"x", Type::float64},
                             {"y", Type::float64},
                             {"n", Type::int32},
                             {"m", Type::int32},
                             {"t", Type::int64}}};
  if (text.find("main") != std::string_view::npos) {
    inspect_program(text);
  } else {
    inspect(parse_answer(signature, text), text);
    inspect(parse_definition(text), text);
    inspect_loop(text);
  }
  return 0;
}
