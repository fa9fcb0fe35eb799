#include "common/app/studio/inquiry.h"

#include "common/sim/time_limit.h"

namespace shmup::app {

const ui::PickedShape* Inquiry::picked() const {
  const bool holds = picked_ && walk_ && play_->is_up_to_date() &&
                     walk_->revision() == picked_at_ && walk_->tick() == play_->timeline().tick();
  return holds ? &*picked_ : nullptr;
}

studio::GameWalk& Inquiry::open(long long tick) {
  picked_.reset();
  line_ = line_.value_or(0);
  return walk_.emplace(*play_, tick);
}

void Inquiry::step_from(int line) {
  play_->set_paused(true);
  code_is_changing();
  line_ = line;
}

void Inquiry::pick(std::size_t shape) {
  studio::GameWalk& walk = open(play_->timeline().tick());
  ui::PickedShape picked{shape, studio::who_drew(play_->game_world(), shape)};
  walk.go_to_drawing(picked.drawn.position);
  if (picked.drawn.element) picked.search.emplace(*play_, *picked.drawn.element);
  picked.is_searching = picked.search.has_value();
  picked_ = std::move(picked);
  picked_at_ = walk.revision();
}

void Inquiry::go_to_making() {
  const std::optional<studio::Made> made =
      picked_ && picked_->search ? picked_->search->made() : std::nullopt;
  if (made) open(made->tick).go_to(made->position);
}

void Inquiry::go_to_fault() {
  if (const std::optional<studio::Mistake> fault = play_->fault())
    open(fault->tick.value_or(0)).go_to_fault();
}

bool Inquiry::go_to_last_change(const cpp::Datum& datum) {
  studio::GameWalk& walk = open(play_->timeline().tick());
  walk.go_to_drawing(0);
  return walk.has_line() && walk.go_to_last_change(datum);
}

void Inquiry::stop() {
  code_is_changing();
  line_.reset();
}

void Inquiry::code_is_changing() {
  if (walk_ && walk_->has_line()) line_ = walk_->trace().lines()[walk_->position()].first_line + 1;
  picked_.reset();
  walk_.reset();
}

void Inquiry::follow_play() {
  if (line_ && !play_->paused()) stop();
  if (!line_ || !play_->is_up_to_date()) return;
  if (!walk_) {
    const int line = *line_;
    // At tick 0 there may be only a picture to go through.
    if (play_->timeline().last_tick() == 0 &&
        play_->game_world().build().routine_of(studio::Hook::start) == 0)
      play_->step_forward();
    open(play_->timeline().tick()).go_to_line(line);
  }
  walk_.value().follow_play();
  if (picked() == nullptr) picked_.reset();
  if (picked_ && picked_->search && picked_->is_searching)
    picked_->is_searching = !picked_->search->go_on(sim::time_limit(std::chrono::milliseconds(12)));
}

}  // namespace shmup::app
