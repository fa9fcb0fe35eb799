// Holds the interpreter to GCC on programs that may be wrong. It must call a mistake only what the
// compiler refuses, run only what it takes, and then print the same.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <map>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/cpp/interpret.h"
#include "tests/language/comparison.h"
#include "tests/language/compiler.h"
#include "tests/language/generator/attempts.h"
#include "tests/language/samples.h"
#include "tests/support/catch.h"

namespace shmup::cpp {
namespace {

constexpr std::uint64_t attempts_in_a_batch = 500;
constexpr std::int64_t steps_for_an_attempt = 2'000'000;

struct Trial {
  std::string title;
  std::string program;
  Interpreted ours;

  std::string_view verdict() const { return ours.problem ? ours.problem->kind() : "runs"; }
  bool is_called_a_mistake() const { return verdict() == "compile"; }
  // These stop it before it has been read to its end.
  bool has_no_verdict() const {
    return verdict() == "unsupported" || verdict() == "limit" || verdict() == "unsequenced" ||
           verdict() == "memory";
  }
};

std::vector<std::string> programs_of(std::span<const Trial> trials) {
  std::vector<std::string> programs(trials.size());
  std::ranges::transform(trials, programs.begin(), &Trial::program);
  return programs;
}

// A first guess for each, since in one file they share their headers and upset each other.
std::vector<bool> likely_refusals(std::span<const Trial> trials) {
  std::istringstream complaints(
      native::compile(testing::ScratchFolder(), native::batch(programs_of(trials)), "-fsyntax-only")
          .value_or(""));
  std::vector<bool> refusals(trials.size());
  for (std::string line; std::getline(complaints, line);) {
    const bool blames = line.find(" error: ") != line.npos || line.ends_with("required from here");
    if (blames && line.starts_with("program_")) refusals[std::stoul(line.substr(8))] = true;
  }
  return refusals;
}

// GCC has faults and extensions of its own.
bool second_compiler_agrees(const Trial& trial) {
  const char* second = std::getenv("SHMUP_SECOND_CXX");
  if (second == nullptr) return false;
  const bool refuses =
      native::compile(testing::ScratchFolder(), trial.program, "-o program", second).has_value();
  return refuses == trial.is_called_a_mistake();
}

// C++ leaves some results open, such as the order of two operands.
bool second_compiler_prints_otherwise(const Trial& trial, const Interpreted& first) {
  const char* second = std::getenv("SHMUP_SECOND_CXX");
  if (second == nullptr || !second_compiler_agrees(trial)) return false;
  return !difference_between(first, run_natively({trial.program}, "", second)[0], trial.program)
              .empty();
}

// Then any result is as right as another.
bool has_undefined_behaviour(const Trial& trial) {
  return run_natively(
             {trial.program},
             "-D_GLIBCXX_DEBUG -fsanitize=address,undefined,pointer-compare,pointer-subtract")[0]
      .problem.has_value();
}

// Whether the compiler agrees, given the program alone.
bool check_verdict(const Trial& trial) {
  const auto refusal = native::compile(testing::ScratchFolder(), trial.program, "-o program");
  if (trial.is_called_a_mistake() != refusal.has_value() && second_compiler_agrees(trial)) {
    WARN("The compilers differ on " << trial.title);
    return false;
  }
  INFO(trial.title << "\ninterpreter: "
                   << (trial.ours.problem ? why_it_stopped(*trial.ours.problem, trial.program)
                                          : "runs")
                   << "\ncompiler: " << refusal.value_or("takes it") << "\n"
                   << trial.program);
  CHECK(trial.is_called_a_mistake() == refusal.has_value());
  return trial.is_called_a_mistake() == refusal.has_value();
}

// One program that does not build spoils its batch, so then each half is tried.
void check_results(std::span<const Trial> trials) {
  std::vector<Interpreted> native;
  try {
    native = run_natively(programs_of(trials));
  } catch (const std::runtime_error&) {
    if (trials.size() == 1) {
      if (check_verdict(trials[0])) FAIL_CHECK(trials[0].title << " builds only alone");
    } else {
      check_results(trials.first(trials.size() / 2));
      check_results(trials.subspan(trials.size() / 2));
    }
  }
  for (std::size_t i = 0; i < native.size(); ++i) {
    const Trial& trial = trials[i];
    const std::string difference = difference_between(trial.ours, native[i], trial.program);
    if (!difference.empty() && second_compiler_prints_otherwise(trial, native[i])) {
      WARN("The compilers print otherwise for " << trial.title);
      continue;
    }
    if (!difference.empty() && has_undefined_behaviour(trial)) {
      WARN("Undefined behaviour goes unseen in " << trial.title);
      continue;
    }
    INFO(trial.title << "\n" << difference << "\n" << trial.program);
    CHECK(difference.empty());
  }
}

bool has_the_same_compiler() {
  const bool is_another =
      native_refusal("#if __GNUC__ != 12 || defined(__clang__)\n#error\n#endif\n").has_value();
  if (is_another) WARN("Not compared: the verdicts are GCC 12's, and the compiler is another.");
  return !is_another;
}

void compare_with_compiler(std::vector<Trial> trials) {
  std::erase_if(trials, std::mem_fn(&Trial::has_no_verdict));
  const std::vector<bool> refusals = likely_refusals(trials);
  std::vector<Trial> running;
  for (std::size_t i = 0; i < trials.size(); ++i) {
    const Trial& trial = trials[i];
    const bool agree = trial.is_called_a_mistake() == refusals[i] || check_verdict(trial);
    if (agree && !trial.ours.problem) running.push_back(trial);
  }
  check_results(running);
}

using MakeAttempt = std::function<generator::Attempt(generator::Dice&)>;

void compare_attempts(const MakeAttempt& make, std::uint64_t first_seed, std::uint64_t count) {
  if (!has_the_same_compiler()) return;
  std::map<std::string, int> verdicts;
  for (std::uint64_t done = 0; done < count;) {
    std::vector<Trial> trials;
    for (const std::uint64_t end = std::min(count, done + attempts_in_a_batch); done < end;
         ++done) {
      generator::Dice dice(first_seed + done);
      const auto [program, summary] = make(dice);
      trials.push_back({"seed " + std::to_string(first_seed + done) + ": " + summary, program,
                        interpret(program, steps_for_an_attempt)});
      ++verdicts[std::string(trials.back().verdict())];
    }
    compare_with_compiler(std::move(trials));
  }
  std::ostringstream counts;
  for (const auto& [verdict, times] : verdicts) counts << verdict << ' ' << times << '\n';
  WARN(counts.str());
  // Or the interpreter could pass by never giving a verdict.
  CHECK(static_cast<std::uint64_t>(verdicts["unsupported"]) * 100 < count * 8);
  CHECK(verdicts["compile"] > 0);
  CHECK(verdicts["runs"] > 0);
}

MakeAttempt slips_in_samples() {
  std::vector<Sample> samples = read_samples();
  std::erase_if(samples, [](const Sample& sample) { return !sample.stop.empty(); });
  return [samples](generator::Dice& dice) {
    return generator::mistype(dice.among(samples).source, dice);
  };
}

void compare_many_attempts(const MakeAttempt& make) {
  compare_attempts(make, number_from_environment("SHMUP_FIRST_SEED", 10001),
                   number_from_environment("SHMUP_SEED_COUNT", 100000));
}

}  // namespace

TEST_CASE("each listed line gets its verdict, and the real compiler does not contradict it") {
  std::istringstream lines(testing::bytes_of(SHMUP_ROOT "/tests/language/verdicts.txt"));
  std::vector<Trial> trials;
  std::string expected;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("= ")) expected = line.substr(2);
    if (line.empty() || line.starts_with("= ") || line.starts_with("//")) continue;
    const std::string program = generator::program_around(line).program;
    trials.push_back({line, program, interpret(program)});
    INFO(line);
    CHECK(trials.back().verdict() == expected);
  }
  REQUIRE(!trials.empty());
  if (!has_the_same_compiler()) return;
  for (const Trial& trial : trials) {
    if (trial.is_called_a_mistake()) check_verdict(trial);
  }
  std::erase_if(trials, std::mem_fn(&Trial::is_called_a_mistake));
  compare_with_compiler(std::move(trials));
}

TEST_CASE("a program with a slip gets the real compiler's verdict") {
  compare_attempts(slips_in_samples(), 1, 1000);
}

TEST_CASE("an operation on values of any types gets the real compiler's verdict") {
  compare_attempts(generator::combine, 1, 500);
}

TEST_CASE("many more programs with a slip get the real compiler's verdict", "[.slips]") {
  compare_many_attempts(slips_in_samples());
}

TEST_CASE("many more operations get the real compiler's verdict", "[.operations]") {
  compare_many_attempts(generator::combine);
}

}  // namespace shmup::cpp
