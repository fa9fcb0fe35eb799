// A Build it's checks, under the code, where they can be watched while typing.
#pragma once

#include "common/course/task/step_work.h"
#include "common/ui/ui.h"

namespace shmup::ui {

class ChecksPane {
 public:
  // It only grows, so that the text above it holds still.
  double height_at(Ui& ui, const course::StepWork& work, std::size_t task, double width);
  static void draw(Ui& ui, const course::StepWork& work, std::size_t task, Rect area);

 private:
  double width_ = 0;
  double height_ = 0;
};

}  // namespace shmup::ui
