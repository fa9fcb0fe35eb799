// The box in which the learner writes their own formula or loop, and the checker's verdict on it.
#pragma once

#include "common/course/study.h"
#include "common/ui/editor/editor.h"
#include "common/ui/editor/symbol_keys.h"

namespace shmup::ui {

class WritePane {
 public:
  // False when the learner closes it.
  bool draw(Ui& ui, course::Study& study, Rect area);
  // The height at which the last frame would have had nothing to scroll. During typing it only
  // grows, or the panes would jump with every verdict.
  double wanted_height() const { return wanted_height_; }

 private:
  void pass_on_text(course::Study& study);
  // These two return the height that they need.
  double draw_stacked(Ui& ui, course::Study& study, Rect view, Rect keys, bool cramped);
  double draw_side_by_side(Ui& ui, course::Study& study, Rect box, Rect verdict, Rect keys);

  Editor editor_{"write.text", Editor::Colours::cpp};
  SymbolKeys keys_;
  std::size_t revision_passed_on_ = 0;
  bool shows_solution_ = false;
  double wanted_height_ = 200;
};

}  // namespace shmup::ui
