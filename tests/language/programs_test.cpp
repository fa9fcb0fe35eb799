// Holds both the interpreter and the real compiler to the comments in programs/AREA/NAME.cc:
//   expect: TEXT   one line of output, in order
//   returns: N     main's result, 0 unless given
//   stops: KIND    the interpreter stops on this line, with that kind of problem
// SHMUP_PROGRAM keeps only the programs whose AREA/NAME contains it.
#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <optional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "common/cpp/generate/generate.h"
#include "common/cpp/host/inspector.h"
#include "common/cpp/interpret.h"
#include "common/cpp/parse/parse.h"
#include "common/cpp/scan/lexer.h"
#include "common/platform/files/test_support.h"
#include "tests/language/compiler.h"
#include "tests/support/catch.h"

namespace shmup::cpp {
namespace {

struct Sample {
  std::string name;
  std::string source;
  std::string output;
  int returned = 0;
  std::string stop;  // KIND on line N; empty if it runs to its end

  bool is_ill_formed() const { return stop.starts_with("compile "); }
};

std::string stop_at(std::string_view kind, std::ptrdiff_t line) {
  return std::string(kind) + " on line " + std::to_string(line);
}

std::optional<std::string> marked(const std::string& line, std::string_view marker) {
  const std::size_t at = line.find(marker);
  if (at == std::string::npos) return std::nullopt;
  return line.substr(std::min(at + marker.size() + 1, line.size()));
}

Sample read_sample(const std::string& name, const std::string& source) {
  Sample sample;
  sample.name = name;
  sample.source = source;
  std::istringstream lines(source);
  std::string line;
  for (int number = 1; std::getline(lines, line); ++number) {
    if (const auto text = marked(line, "// expect:")) sample.output += *text + "\n";
    if (const auto value = marked(line, "// returns:")) sample.returned = std::stoi(*value);
    if (const auto kind = marked(line, "// stops:")) sample.stop = stop_at(*kind, number);
  }
  return sample;
}

std::vector<Sample> read_samples() {
  const std::filesystem::path root = SHMUP_ROOT "/tests/language/programs";
  const char* only = std::getenv("SHMUP_PROGRAM");
  std::vector<Sample> samples;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    const std::string name = entry.path().lexically_relative(root).string();
    if (!name.ends_with(".cc")) continue;
    if (only != nullptr && name.find(only) == std::string::npos) continue;
    samples.push_back(read_sample(name, testing::bytes_of(entry.path())));
  }
  std::ranges::sort(samples, {}, &Sample::name);
  REQUIRE(samples.size() > (only != nullptr ? 0U : 300U));
  return samples;
}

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
