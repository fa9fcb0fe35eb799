// The box in which the learner writes their own formula, and the checker's verdict on it.
#pragma once

#include "common/course/study.h"
#include "common/ui/ui.h"

namespace shmup::ui {

class WritePane {
 public:
  void draw(Ui& ui, course::Study& study, Rect area);

 private:
  double draw_verdict(Ui& ui, course::Study& study, Vec2 at, double room);
};

}  // namespace shmup::ui
