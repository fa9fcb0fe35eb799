#include "common/app/studio/inquiry.h"

#include "common/lesson/source.h"
#include "common/sim/time_limit.h"
#include "common/text/text.h"

namespace shmup::app {
namespace {

// From 1. One that was changed is taken to be where it stood.
int moved_line(int line, std::string_view before, std::string_view after) {
  using Kind = lesson::DiffLine::Kind;
  if (before.empty()) return line;
  int passed = 0;
  int reached = 0;
  for (const lesson::DiffLine one : lesson::differences(split_lines(before), split_lines(after))) {
    if (one.kind != Kind::added && ++passed == line) break;
    if (one.kind != Kind::removed) ++reached;
  }
  return reached + 1;
}

}  // namespace

const ui::PickedShape* Inquiry::picked() const {
  const bool holds = picked_ && walk_ && play_->is_up_to_date() && walk_->revision() == led_to_ &&
                     walk_->tick() == play_->timeline().tick();
  return holds ? &*picked_ : nullptr;
}

studio::GameWalk* Inquiry::walk() {
  if (!walk_ || !play_->is_up_to_date()) return nullptr;
  const bool fell_short =
      walk_->revision() == led_to_ && walk_->position() + 1 == course::Trace::most_lines;
  return fell_short ? nullptr : &*walk_;
}

studio::GameWalk& Inquiry::open() {
  picked_.reset();
  line_ = line_.value_or(0);
  return walk_.emplace(*play_, play_->timeline().tick());
}

void Inquiry::go_to(long long tick, std::function<void(studio::GameWalk&)> find_line) {
  step_from(0);
  play_->seek(tick);
  find_line_ = std::move(find_line);
}

void Inquiry::step_from(int line) {
  play_->set_paused(true);
  code_is_changing();
  line_ = line;
  counted_in_.clear();
}

void Inquiry::pick(std::size_t shape) {
  studio::GameWalk& walk = open();
  ui::PickedShape picked{shape, studio::who_drew(play_->game_world(), shape)};
  walk.go_to_drawing(picked.drawn.position);
  if (picked.drawn.element) picked.search.emplace(*play_, *picked.drawn.element);
  picked.is_searching = picked.search.has_value();
  picked_ = std::move(picked);
  led_to_ = walk.revision();
}

void Inquiry::go_to_making() {
  const std::optional<studio::Made> made =
      picked_ && picked_->search ? picked_->search->made() : std::nullopt;
  if (made)
    go_to(made->tick,
          [position = made->position](studio::GameWalk& walk) { walk.go_to(position); });
}

void Inquiry::go_to_fault() {
  if (const std::optional<studio::Mistake> fault = play_->fault())
    go_to(fault->tick.value_or(0), &studio::GameWalk::go_to_fault);
}

bool Inquiry::go_to_last_change(const cpp::Datum& datum) {
  studio::GameWalk& walk = open();
  walk.go_to_drawing(0);
  return walk.has_line() && walk.go_to_last_change(datum);
}

void Inquiry::stop() {
  code_is_changing();
  line_.reset();
}

void Inquiry::code_is_changing() {
  if (walk_ && walk_->has_line()) {
    line_ = walk_->trace().lines()[walk_->position()].first_line + 1;
    counted_in_ = play_->game_world().build().source();
  }
  find_line_ = nullptr;
  picked_.reset();
  walk_.reset();
}

void Inquiry::follow_play() {
  if (line_ && !play_->paused()) stop();
  if (!line_ || !play_->is_up_to_date()) return;
  if (find_line_) {
    std::exchange(find_line_, nullptr)(open());
    led_to_ = walk_.value().revision();
  } else if (!walk_) {
    const int line = moved_line(*line_, counted_in_, play_->game_world().build().source());
    open().go_to_line(line);
  }
  walk_.value().follow_play();
  if (picked() == nullptr) picked_.reset();
  if (picked_ && picked_->search && picked_->is_searching)
    picked_->is_searching = !picked_->search->go_on(sim::time_limit(std::chrono::milliseconds(12)));
}

}  // namespace shmup::app
