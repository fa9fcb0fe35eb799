// The step's sliders, then its plots, then its classic bugs.
#pragma once

#include <string>

#include "common/course/study.h"
#include "common/ui/panes/heights.h"
#include "common/ui/ui.h"

namespace shmup::ui {

class ControlsPane {
 public:
  void draw(Ui& ui, course::Study& study, Rect area);
  // It should open with its sliders and bugs in view.
  Heights heights_at(Ui& ui, course::Study& study, double width);

 private:
  Heights draw_content(Ui& ui, course::Study& study, Rect area);
  void draw_parameter(Ui& ui, course::Play& play, std::size_t index, Vec2& at, double room);
  void draw_slider(Ui& ui, course::Play& play, std::size_t index, Vec2& at, double room);
  // The value, which turns into a box to type in. Returns its left edge.
  double draw_value(Ui& ui, course::Play& play, std::size_t index, Vec2 right_middle, bool edit);

  std::string editing_;  // the key being typed
  std::string typed_;
  std::string refused_key_;
  Message refusal_;
  int frames_to_scroll_ = 2;
};

}  // namespace shmup::ui
