// The step's text and tasks, with Back and Next.
#pragma once

#include <map>

#include "common/course/task/step_work.h"
#include "common/ui/panes/heights.h"
#include "common/ui/ui.h"

namespace shmup::ui {

class LessonPane {
 public:
  enum class Request { none, back, next, write };

  Request draw(Ui& ui, course::StepWork& work, Rect area);
  // It should open with its first task in view.
  Heights heights_at(Ui& ui, course::StepWork& work, double width);
  bool first_task_in_view() const { return first_task_in_view_; }

  std::optional<std::size_t> remarks_elsewhere;  // of this task

 private:
  // Returns the y below the first task, and below the last.
  Heights draw_content(Ui& ui, course::StepWork& work, Rect area, Request& request);

  std::map<std::size_t, double> card_heights_;
  // The bottom of a card that has just grown, to be scrolled into view.
  double reveal_y_ = 0;
  std::optional<std::size_t> reveal_card_;
  int frames_to_scroll_ = 2;
  bool first_task_in_view_ = false;
};

}  // namespace shmup::ui
