#include "common/exercise/scene_runner.h"

#include <algorithm>
#include <utility>

#include "common/platform/window/window.h"

namespace shmup::exercise {
namespace {

// What quick code takes is not counted as waiting, or a long replay would use the wait up.
constexpr double fair_seconds_for_a_batch = 200e-6;
constexpr double fair_seconds_for_a_number = 0.1e-6;

constexpr int most_times_late = 3;
constexpr auto lateness_forgotten_after = std::chrono::seconds(10);

}  // namespace

SceneRunner::SceneRunner(Library library, double longest_wait)
    : runner_(std::in_place, std::move(library), Runner::Use::scene),
      longest_wait_(longest_wait),
      wait_left_(longest_wait) {}

template <class Action>
void SceneRunner::noting_failure(const Action& action) {
  try {
    action(runner_.value());
  } catch (const Fault& fault) {
    // A scene may make far more calls than a check does.
    state_ = fault.message.key == "crash.too_slow" ? State::set_aside : State::failed;
    fault_ = fault;
  } catch (const platform::Unavailable&) {
    state_ = State::set_aside;
  }
  if (state_ == State::set_aside) runner_.reset();
}

std::optional<sim::Records> SceneRunner::ask(const sim::Records& calls) {
  if (state_ != State::ready) return std::nullopt;
  std::optional<sim::Records> answers;
  noting_failure([&](Runner& runner) {
    runner.send(calls);
    const auto began = std::chrono::steady_clock::now();
    wait_left_ += fair_seconds_for_a_batch +
                  fair_seconds_for_a_number * static_cast<double>(calls.flat.size());
    answers = runner.answers(wait_left_);
    const std::chrono::duration<double> waited = std::chrono::steady_clock::now() - began;
    wait_left_ = std::min(wait_left_ - waited.count(), longest_wait_);
    if (answers && wait_left_ >= 0) return;
    if (began > back_since_ + lateness_forgotten_after) times_late_ = 0;
    ++times_late_;
    state_ = State::late;
    awaited_ = !answers;
  });
  return answers;
}

SceneRunner::State SceneRunner::next_frame() {
  wait_left_ = longest_wait_;
  if (state_ != State::late) return state_;
  noting_failure([&](Runner& runner) {
    if (awaited_ && !runner.answers(0.002)) return;
    state_ = times_late_ < most_times_late ? State::back : State::set_aside;
    back_since_ = std::chrono::steady_clock::now();
  });
  return state_ == State::back ? std::exchange(state_, State::ready) : state_;
}

}  // namespace shmup::exercise
