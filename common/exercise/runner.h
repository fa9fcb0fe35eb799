// The child process in which a learner's function runs, and the limits on it. They guard against
// accidents. They are not a sandbox: the code can do whatever its user can.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "common/exercise/toolchain.h"
#include "common/platform/process/process.h"
#include "common/sim/remote.h"

namespace shmup::exercise {

// Time is the child's time on a processor, so that a busy computer is not held against it. Code
// that waits uses none, so there is a longer limit by the clock.
struct Patience {
  double call_seconds = 0;
  double batch_seconds = 0;
  double clock_seconds = 0;
};

constexpr Patience patience_in_a_check = {1.2, 2.2, 2.8};
constexpr Patience patience_in_a_scene = {0.25, 0.25, 1.5};  // the window waits meanwhile

struct Fault : std::exception {
  Fault(Message why, std::optional<sim::Numbers> on)
      : message(std::move(why)), inputs(std::move(on)) {}
  Message message;
  std::optional<sim::Numbers> inputs;  // empty for a fault before the first call
};

struct Printed {
  std::string text;
  bool cut_short = false;
  bool for_the_example = false;  // and not for every test case
};

class Runner {
 public:
  enum class Use { check, scene };  // in a scene, what it prints is thrown away

  // The child starts at the first call, and ends with this object or its thread.
  Runner(Library library, Use use, GiveUp give_up = nullptr);

  // Throws Fault; the next call then starts a new child. Throws Unavailable if none can start.
  sim::Records run(const sim::Records& calls);
  // What the last `run` printed.
  Printed printed() const;

 private:
  struct Progress {
    int call = 0;  // from 1 within a batch; 0 while the library loads
    int thrown = 0;
  };

  void start();
  Progress progress() const;
  Message cause_of_ending() const;
  void keep_output(std::string& output);
  [[noreturn]] void fail(Message why, const sim::Records& calls);

  Library library_;
  Use use_;
  GiveUp give_up_;
  std::unique_ptr<platform::Process> process_;
  std::string first_output_;
  std::string last_output_;
  std::size_t output_bytes_ = 0;
};

}  // namespace shmup::exercise
