// The step's text and tasks, with Back and Next.
#pragma once

#include <map>

#include "common/course/study.h"
#include "common/ui/ui.h"

namespace shmup::ui {

class LessonPane {
 public:
  enum class Request { none, back, next, write };

  Request draw(Ui& ui, course::Study& study, Rect area);

 private:
  double draw_task(Ui& ui, course::Study& study, std::size_t index, Rect room, Request& request);

  // A card is filled before its text is laid out, so it uses the last frame's height.
  std::map<std::size_t, double> card_heights_;
  // The bottom of a card that has just grown, to be scrolled into view.
  double reveal_y_ = 0;
  std::optional<std::size_t> reveal_card_;
  int frames_to_scroll_ = 2;
};

}  // namespace shmup::ui
