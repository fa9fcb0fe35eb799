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

struct Fault : std::exception {
  Fault(Message why, std::optional<sim::Numbers> on)
      : message(std::move(why)), inputs(std::move(on)) {}
  Fault(const cpp::Problem& stop, sim::Numbers on)
      : message(stop.message), inputs(std::move(on)), problem(stop) {}
  Message message;
  std::optional<sim::Numbers> inputs;   // empty for a fault before the first call
  std::optional<cpp::Problem> problem;  // only the app's own C++ knows the line
};

constexpr std::size_t most_output_shown = 2000;  // in bytes

struct Printed {
  std::string text;
  bool cut_short = false;
  bool for_the_example = false;  // and not for every test case
};

// What a judge puts its cases to.
class Answerer {
 public:
  virtual ~Answerer() = default;
  // Throws Fault.
  virtual sim::Records run(const sim::Records& calls) = 0;
  // The time that the code itself has taken: on a processor, or asleep. A busy machine adds none.
  virtual double own_seconds() const = 0;
  // What the last `run` printed.
  virtual Printed printed() const = 0;
};

class Runner final : public Answerer {
 public:
  enum class Use { check, scene };  // in a scene, what it prints is thrown away

  // The child starts at the first call, and ends with this object or its thread.
  Runner(Library library, Use use, GiveUp give_up = nullptr);

  // These throw Fault, and the next batch then starts a new child. They throw Unavailable if none
  // can start, or if the machine gives it too little time.
  sim::Records run(const sim::Records& calls) override;
  // `run` in two halves, for a caller that cannot wait. `answers` is empty if `seconds` pass first,
  // and may then be called again.
  void send(const sim::Records& calls);
  std::optional<sim::Records> answers(double seconds);

  double own_seconds() const override;
  Printed printed() const override;

 private:
  struct Progress {
    int call = 0;  // from 1 within a batch; 0 while the library loads
    int thrown = 0;
  };

  struct Moment {
    double own_seconds = 0;
    std::size_t output_bytes = 0;
  };

  // The calls in hand, and how far they have come.
  struct Batch {
    sim::Records calls;
    std::string request;
    std::size_t sent = 0;
    std::string reply;
    double began = 0;  // by the clock
    double last_look = 0;
    double own_seconds_before = 0;
    int call = -1;
    Moment call_first_seen;
  };

  void start();
  void look_at_limits(bool idle);
  Progress progress() const;
  Message cause_of_ending() const;
  void keep_output(std::string& output);
  [[noreturn]] void fail(Message why);

  Library library_;
  Use use_;
  GiveUp give_up_;
  std::unique_ptr<platform::Process> process_;
  Batch batch_;
  double seconds_asleep_ = 0;
  std::string first_output_;
  std::string last_output_;
  std::size_t output_bytes_ = 0;
};

}  // namespace shmup::exercise
