#include "common/app/studio/lesson_side.h"

#include <algorithm>

namespace shmup::app {

LessonSide::LessonSide(const course::Catalog& scenes, const Destination& where,
                       progress::Progress& progress, lesson::Language language)
    : step_(scenes, {&where.chapter->workbook->chapter(), where.step}, progress, language) {
  step_.lend(where.changes, where.program_bug);
  step_.note_place();
  game_on_opening = step_.own_game();
}

// A link's values are for our program, and must not change the learner's game.
StudioPlace LessonSide::place_on(const studio::Shelf& shelf) const {
  using Kind = StudioPlace::Kind;
  if (!step_.shows_own_game()) return {Kind::lesson, "", step_.opening_game()};
  const std::vector<std::string> names = shelf.names();
  if (std::count(names.begin(), names.end(), step_.own_game()) > 0)
    return {Kind::own, step_.own_game()};
  return {Kind::unsaved, "", step_.opening_game()};
}

void LessonSide::follow_text(ui::GameCode& code, bool by_learner) {
  step_.follow_text(code.model().text(), by_learner);
  code.mark(step_.lines_in_focus(), step_.changed_lines());
}

std::size_t LessonSide::reveal_focus(ui::GameCode& code) const {
  const ui::TextModel& text = code.model();
  std::size_t offset = 0;
  for (const bool is_in_focus : step_.lines_in_focus()) {
    if (is_in_focus) {
      code.reveal(offset);
      return std::min(text.text().find(';', offset), text.text().size());
    }
    offset = text.after(offset, ui::Stride::line) + 1;
  }
  return 0;
}

void LessonSide::perform(studio::GamePlay& play, const sim::Script& keys, long long from_tick) {
  play.demonstrate(keys, from_tick);
  pause_at_ = keys.until;
}

bool LessonSide::follow_tick(studio::GamePlay& play, bool keys_pressed) {
  step_.check_goals(play, keys_pressed);
  if (keys_pressed) pause_at_ = 0;
  if (pause_at_ == 0 || play.timeline().tick() < pause_at_) return true;
  pause_at_ = 0;
  play.set_paused(true);
  return false;
}

std::optional<Destination> LessonSide::step_asked_for(const BarRequests& requests) const {
  if (requests.leave) return Destination();
  if (requests.step) return Destination{&step_.chapter(), *requests.step};
  if (requests.next && !step_.ends_in_sharing()) return destination_at(step_.way.next);
  if (requests.back && step_.way.back.chapter != nullptr) return destination_at(step_.way.back);
  return std::nullopt;
}

}  // namespace shmup::app
