#include "common/exercise/machine_runner.h"

#include "common/exercise/source_text.h"

namespace shmup::exercise {

sim::Records MachineRunner::run(const sim::Records& calls) {
  const std::int64_t steps_before = caller_.steps_taken();
  sim::Records answers;
  printed_ = {};
  for (const std::span<const double> inputs : calls.split()) {
    sim::Numbers answer;
    std::optional<cpp::Problem> problem = caller_.call(inputs, answer);
    if (!problem && caller_.steps_taken() - steps_before > cpp::max_file_check_steps)
      problem = cpp::too_slow_to_check();
    const std::size_t room = most_output_shown - std::min(most_output_shown, printed_.text.size());
    printed_.text += printable(std::string_view(caller_.output()).substr(0, room));
    printed_.cut_short = printed_.cut_short || caller_.output().size() > room;
    if (problem) throw Fault(*problem, {inputs.begin(), inputs.end()});
    answers.add(answer);
  }
  return answers;
}

double MachineRunner::own_seconds() const {
  constexpr double steps_in_a_second = 2e8;
  return static_cast<double>(caller_.steps_taken()) / steps_in_a_second;
}

}  // namespace shmup::exercise
