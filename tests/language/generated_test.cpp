// Holds the interpreter to the real compiler, on generated programs.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/cpp/interpret.h"
#include "tests/language/compiler.h"
#include "tests/language/generator/generate_program.h"
#include "tests/support/catch.h"

namespace shmup::cpp {
namespace {

constexpr std::uint64_t generated_batch_size = 200;

std::string why_generated_stopped(const Problem& problem, const std::string& program) {
  const std::string before = program.substr(0, problem.offset);
  std::string why = "line " + std::to_string(1 + std::count(before.begin(), before.end(), '\n'));
  why.append(": ").append(problem.message.key);
  for (const std::string& detail : problem.message.details) why.append(" | ").append(detail);
  return why;
}

// From the line on which they part, because the whole output can be thousands of lines.
std::string generated_output_difference(const std::string& ours, const std::string& native) {
  const auto parting = std::mismatch(ours.begin(), ours.end(), native.begin(), native.end()).first;
  const std::size_t start = std::string(ours.begin(), parting).rfind('\n') + 1;
  const std::size_t length = static_cast<std::size_t>(parting - ours.begin()) - start + 80;
  return "interpreter:\n" + ours.substr(start, length) + "\ncompiler:\n" +
         native.substr(start, length);
}

std::string generated_difference(const std::string& program, const Interpreted& native) {
  if (native.problem)
    return "the compiled program failed at " + why_generated_stopped(*native.problem, "");
  const Interpreted ours = interpret(program);
  if (ours.problem)
    return "the interpreter stopped at " + why_generated_stopped(*ours.problem, program);
  if (ours.output != native.output) return generated_output_difference(ours.output, native.output);
  if (ours.returned == native.returned) return "";
  return "returned " + std::to_string(ours.returned) + ", not " + std::to_string(native.returned);
}

// GCC 12 crashes on, or misreads, about one program in 10,000. A spare batch takes the place of
// each.
void compare_generated_programs(std::uint64_t seed, std::uint64_t count, int spare_batches) {
  for (; count > 0; seed += generated_batch_size) {
    std::vector<std::string> programs(std::min(generated_batch_size, count));
    for (std::size_t i = 0; i < programs.size(); ++i) programs[i] = generate_program(seed + i);
    std::vector<Interpreted> native;
    try {
      native = run_natively(programs, "-fsigned-char");
    } catch (const std::runtime_error& failure) {
      if (--spare_batches < 0) throw;
      WARN("The batch from seed " << seed << " is not compared: " << failure.what());
    }
    for (std::size_t i = 0; i < native.size(); ++i) {
      const std::string difference = generated_difference(programs[i], native[i]);
      INFO("seed " << seed + i << "\n" << programs[i] << difference);
      CHECK(difference.empty());
    }
    count -= native.size();
  }
}

std::uint64_t generated_setting(const char* name, std::uint64_t otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::stoull(text) : otherwise;
}

}  // namespace

TEST_CASE("generated programs do the same in the interpreter as when compiled") {
  compare_generated_programs(1, 200, 0);
}

TEST_CASE("many more generated programs do the same as when compiled", "[.many]") {
  compare_generated_programs(generated_setting("SHMUP_FIRST_SEED", 10001),
                             generated_setting("SHMUP_SEED_COUNT", 20000), 5);
}

}  // namespace shmup::cpp
