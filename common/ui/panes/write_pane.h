// The box in which the learner writes their own formula, and the checker's verdict on it.
#pragma once

#include <optional>

#include "common/course/study.h"
#include "common/ui/ui.h"

namespace shmup::ui {

class WritePane {
 public:
  void draw(Ui& ui, course::Study& study, Rect area);

 private:
  double draw_verdict(Ui& ui, course::Study& study, Vec2 at, double room);

  // A wrong answer goes into the scene once the typing has rested.
  std::optional<double> counterexample_due_;
};

}  // namespace shmup::ui
