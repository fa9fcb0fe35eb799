// Holds the interpreter to the real compiler, on generated programs.
#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/cpp/interpret.h"
#include "tests/language/comparison.h"
#include "tests/language/compiler.h"
#include "tests/language/generator/generate_program.h"
#include "tests/support/catch.h"

namespace shmup::cpp {
namespace {

constexpr std::uint64_t generated_batch_size = 200;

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
      const std::string difference =
          difference_between(interpret(programs[i]), native[i], programs[i]);
      INFO("seed " << seed + i << "\n" << programs[i] << difference);
      CHECK(difference.empty());
    }
    count -= native.size();
  }
}

}  // namespace

TEST_CASE("generated programs do the same in the interpreter as when compiled") {
  compare_generated_programs(1, 200, 0);
}

TEST_CASE("many more generated programs do the same as when compiled", "[.many]") {
  compare_generated_programs(number_from_environment("SHMUP_FIRST_SEED", 10001),
                             number_from_environment("SHMUP_SEED_COUNT", 20000), 5);
}

}  // namespace shmup::cpp
