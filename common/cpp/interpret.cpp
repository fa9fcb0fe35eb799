#include "common/cpp/interpret.h"

#include "common/cpp/compile.h"
#include "common/cpp/run/machine.h"

namespace shmup::cpp {

Interpreted interpret(std::string_view source, std::int64_t steps) {
  const Compilation compiled = compile(source);
  if (compiled.problem) return {.problem = compiled.problem};
  Machine machine(compiled.program);
  if (!machine.finish(steps) && !machine.has_exited()) {
    // The result, an argc of 1, and an argv with nothing to read.
    constexpr Cell frame[] = {0, 1, nowhere, 0};
    machine.start(1, frame);
    machine.finish(steps);
  }
  return {machine.fault() ? 0 : static_cast<int>(machine.result()), std::move(machine.output),
          machine.fault()};
}

}  // namespace shmup::cpp
