// What a lesson adds to a game's screen: its text and tasks, its formula, and its marks in the
// code.
#pragma once

#include <optional>

#include "common/app/screens/chapter_bar.h"
#include "common/app/shell/destination.h"
#include "common/studio/work/shelf.h"
#include "common/ui/panes/lesson_pane.h"
#include "common/ui/studio/checks_pane.h"
#include "common/ui/studio/game_code.h"
#include "common/ui/studio/program_formula.h"
#include "common/workbook/program/program_step.h"

namespace shmup::app {

class LessonSide {
 public:
  // Throws BadInput if one of the destination's values is refused.
  LessonSide(const course::Catalog& scenes, const Destination& where, progress::Progress& progress,
             lesson::Language language);

  workbook::ProgramStep& step() { return step_; }
  const workbook::ProgramStep& step() const { return step_; }
  // The learner's own game if the step shows it and it is on the shelf; else the lesson's program.
  StudioPlace place_on(const studio::Shelf& shelf) const;

  void follow_text(ui::GameCode& code, bool by_learner);
  // Scrolls to the lines that the step speaks of, and returns where one would type in them.
  std::size_t reveal_focus(ui::GameCode& code) const;
  void perform(studio::GamePlay& play, const sim::Script& keys, long long from_tick = 0);
  // Call it after each tick. False when a script has reached its pause.
  bool follow_tick(studio::GamePlay& play, bool keys_pressed);

  // Nothing for Back on the first step, and for Next where that leads to sharing.
  std::optional<Destination> step_asked_for(const BarRequests& requests) const;

  ui::LessonPane pane;
  ui::ProgramFormula formula;
  ui::ChecksPane checks;
  bool was_finished = true;
  bool has_a_file = false;
  std::string game_on_opening;

 private:
  workbook::ProgramStep step_;
  long long pause_at_ = 0;
};

}  // namespace shmup::app
