// Holds both the interpreter and the real compiler to the comments in the sample programs.
#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "common/cpp/generate/generate.h"
#include "common/cpp/host/inspector.h"
#include "common/cpp/interpret.h"
#include "common/cpp/parse/parse.h"
#include "common/cpp/scan/lexer.h"
#include "tests/language/compiler.h"
#include "tests/language/samples.h"
#include "tests/support/catch.h"

namespace shmup::cpp {
namespace {

// One assertion for each program, so that a failure is reported once.
void check_result(const Sample& sample, const Interpreted& result) {
  std::string stop;
  std::string reason;
  if (const auto& problem = result.problem) {
    const std::string before = sample.source.substr(0, problem->offset);
    stop = stop_at(problem->kind(), std::ranges::count(before, '\n') + 1);
    reason = problem->message.key;
    for (const std::string& detail : problem->message.details) reason += " | " + detail;
  }
  INFO(sample.name << " " << reason);
  if (stop != sample.stop) {
    CHECK(stop == sample.stop);
  } else if (result.output != sample.output || result.problem) {
    CHECK(result.output == sample.output);
  } else {
    CHECK(result.returned == sample.returned);
  }
}

std::vector<std::string> sources_of(const std::vector<Sample>& samples) {
  std::vector<std::string> sources(samples.size());
  std::ranges::transform(samples, sources.begin(), &Sample::source);
  return sources;
}

}  // namespace

TEST_CASE("the interpreter does what each program's comments say") {
  for (const Sample& sample : read_samples())
    check_result(sample, interpret(sample.source, 60'000'000));
}

TEST_CASE("a program that goes over to its stepped twin does the same, and can be looked into") {
  std::size_t values_seen = 0;
  for (const Sample& sample : read_samples()) {
    if (!sample.stop.empty() || sample.name.find("long_loop") != std::string::npos) continue;
    CAPTURE(sample.name);
    Unit unit;
    unit.sources->files.push_back({"", sample.source});
    parse(unit, preprocessed(unit, scan_code(unit.sources->files[0].text), nullptr), {});
    const Procedure* const entries[] = {find_procedures(unit, "main").at(0)};
    if (!entries[0]->parameters.empty()) continue;
    Machine machine(generate_program(unit, entries));
    std::int64_t steps = 200'000'000;
    REQUIRE(!machine.finish(steps));
    machine.go_over_to(generate_program(unit, entries, {.moments = true}));
    machine.start(1, {});
    const std::vector<Datum> none;
    const Inspector now(machine, none);
    for (int line = 0;
         line < 300 && machine.run_to_next_statement(steps) == Machine::Status::at_statement;
         ++line) {
      for (const Datum& local : now.locals()) values_seen += now.text_of(local) ? 1U : 0U;
    }
    REQUIRE(!machine.finish(steps));
    CHECK(machine.output == sample.output);
  }
  CHECK(values_seen > 0);
}

TEST_CASE("a stepped run shows an element of a vector<bool> as it does any other") {
  Unit unit;
  unit.sources->files.push_back({"",
                                 "#include <vector>\nint main() { std::vector<bool> alive(2); auto "
                                 "first = alive[0]; alive[0] = true; }"});
  parse(unit, preprocessed(unit, scan_code(unit.sources->files[0].text), nullptr), {});
  const Procedure* const entries[] = {find_procedures(unit, "main").at(0)};
  Machine machine(generate_program(unit, entries, {.moments = true}));
  std::int64_t steps = 100'000;
  REQUIRE(!machine.finish(steps));
  machine.start(1, {});
  const std::vector<Datum> none;
  const Inspector now(machine, none);
  do {
    REQUIRE(machine.run_to_next_statement(steps) == Machine::Status::at_statement);
  } while (now.moment().type == nullptr);
  CHECK(now.moments_value() == 1);
  CHECK(now.text_of(now.locals().at(1)) == "true");
}

TEST_CASE("the real compiler gives the same output for the programs that run to their end") {
  std::vector<Sample> samples = read_samples();
  std::erase_if(samples, [](const Sample& sample) { return !sample.stop.empty(); });
  const std::vector<Interpreted> results = run_natively(sources_of(samples));
  for (std::size_t i = 0; i < samples.size(); ++i) check_result(samples[i], results[i]);
}

TEST_CASE("the real compiler accepts the programs that fault or are unsupported") {
  std::vector<Sample> samples = read_samples();
  std::erase_if(samples, [](const Sample& s) { return s.stop.empty() || s.is_ill_formed(); });
  const std::optional<std::string> refusal = native_refusal(native::batch(sources_of(samples)));
  INFO(refusal.value_or(""));
  CHECK(!refusal.has_value());
}

TEST_CASE("the real compiler rejects each program with a compile error") {
  for (const Sample& sample : read_samples()) {
    if (!sample.is_ill_formed()) continue;
    INFO(sample.name);
    CHECK(sample.source.find("main") != std::string::npos);
    CHECK(native_build_refusal(sample.source).has_value());
  }
}

}  // namespace shmup::cpp
