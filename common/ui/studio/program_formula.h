// A function of a lesson's program as maths, with the numbers of its call in this tick.
#pragma once

#include "common/ui/panes/formula_rows.h"
#include "common/workbook/program/program_step.h"

namespace shmup::ui {

class ProgramFormula {
 public:
  // It only grows, so that changing numbers do not shake the layout. Zero if there is none.
  double height_at(Ui& ui, const workbook::ProgramStep& step, const studio::GamePlay& play,
                   double width);
  void draw(Ui& ui, const workbook::ProgramStep& step, const studio::GamePlay& play, Rect area);

 private:
  // Returns the y below it.
  double draw_content(Ui& ui, const workbook::ProgramStep& step, const studio::GamePlay& play,
                      Rect area);

  FormulaRows rows_;
  std::string shown_;  // its source
  double width_ = 0;
  double height_ = 0;
};

}  // namespace shmup::ui
