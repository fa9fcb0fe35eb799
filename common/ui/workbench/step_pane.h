// The function that a stepped tick is in, with what its lines have done so far, and the way on.
#pragma once

#include <vector>

#include "common/course/code/stepper.h"
#include "common/ui/panes/listing.h"
#include "common/ui/workbench/variables_pane.h"

namespace shmup::ui {

class StepPane {
 public:
  enum class Request { none, close, edit };

  // The variables go in `variables`, or without it take turns with the code.
  Request draw(Ui& ui, course::Stepper& stepper, Rect area, std::optional<Rect> variables);

 private:
  void load(Ui& ui, const course::Stepper& stepper);
  Request draw_header(Ui& ui, Rect row, bool takes_turns);
  void draw_listing(Ui& ui, Rect view);

  VariablesPane variables_{false};
  lesson::Region region_;
  std::vector<CodeLine> lines_;
  std::string whereabouts_;
  std::optional<std::pair<std::size_t, lesson::Language>> loaded_;
  Rect header_room_;  // left of its links
  Vec2 view_size_;
  int frames_to_scroll_ = 0;
  bool shows_variables_ = false;
};

}  // namespace shmup::ui
