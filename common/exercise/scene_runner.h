// A learner's file as a scene calls it: on the window's thread, and so with little time to wait.
//
// When the wait is used up, the calls in hand go on in the child, and the scene has the reference's
// answers meanwhile. Once the file is back, the scene is played again on it.
#pragma once

#include <chrono>
#include <optional>

#include "common/exercise/runner.h"

namespace shmup::exercise {

constexpr double longest_wait_in_a_frame = 0.1;  // in seconds

class SceneRunner {
 public:
  enum class State {
    ready,
    late,       // the scene has had answers that were not the file's
    back,       // it was late, and has now answered
    set_aside,  // it is late too often, which says nothing on whether it is right
    failed,
  };

  SceneRunner(Library library, double longest_wait);

  // Empty unless it is ready, and answers in time.
  std::optional<sim::Records> ask(const sim::Records& calls);
  // Call it between frames. After `back`, it is ready again.
  State next_frame();
  const Fault& fault() const { return fault_.value(); }  // once it has failed

 private:
  template <class Action>
  void noting_failure(const Action& action);

  std::optional<Runner> runner_;
  double longest_wait_;
  double wait_left_;
  State state_ = State::ready;
  bool awaited_ = false;  // the late calls are still in the child
  int times_late_ = 0;
  std::chrono::steady_clock::time_point back_since_;
  std::optional<Fault> fault_;
};

}  // namespace shmup::exercise
