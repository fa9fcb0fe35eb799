#include "common/app/screens/run_guard.h"

#include <utility>

namespace shmup::app {

bool RunGuard::lets_through(const course::Study& study, Input input, double now) {
  // Longer than the gap between the taps of someone hammering on fire.
  constexpr double rest_after_the_end = 0.6;
  const sim::Timeline& timeline = study.play().timeline();
  const bool just_ended = study.run_is_over() && !was_over_ && timeline.tick() > last_tick_;
  const bool wound_back = timeline.tick() < last_tick_ && timeline.tick() < timeline.last_tick();
  was_over_ = study.run_is_over();
  last_tick_ = timeline.tick();
  if (just_ended || (wound_back && input.any())) {
    keys_last_down_ = now;
    rest_needed_ = just_ended ? rest_after_the_end : 0;
  }
  if (keys_last_down_ && input.any()) keys_last_down_ = now;
  if (keys_last_down_ && now - *keys_last_down_ > rest_needed_) keys_last_down_.reset();
  return !keys_last_down_;
}

bool RunGuard::follow(course::Study& study) {
  course::Play& play = study.play();
  bool given_up = false;
  if (const std::optional<course::Replay> dropped = play.take_dropped_run()) {
    given_up = recent_.keep(*dropped) && !has_ended_;
    recent_.next_run();
    has_ended_ = false;
  }
  has_ended_ = has_ended_ || study.run_is_over();
  const bool resting = play.paused() || study.run_is_over();
  if (!std::exchange(was_resting_, resting) && resting) keep_run(play);
  return given_up;
}

void RunGuard::keep_run(const course::Play& play) {
  if (!play.chapter().can.save_replays || !play.hands().own_keys) return;
  if (const std::optional<course::Replay> run = play.replay()) recent_.keep(*run);
}

}  // namespace shmup::app
