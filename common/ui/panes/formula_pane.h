// The step's formula in three rows: symbols, current numbers and result.
#pragma once

#include <array>
#include <vector>

#include "common/course/study.h"
#include "common/ui/typeset.h"

namespace shmup::ui {

class FormulaPane {
 public:
  // `writing` is toggled by the pane's Write your own button.
  void draw(Ui& ui, course::Study& study, Rect area, bool& writing);
  // What the last frame needed; zero when the step has no formula.
  double wanted_height() const { return wanted_height_; }

 private:
  void draw_header(Ui& ui, course::Study& study, Rect area, bool& writing);
  double choose_size(Ui& ui, const formula::Working& working, double room);
  Vec2 draw_rows(Ui& ui, const course::Study& study, const formula::Working& working, Vec2 at);

  // In ems. They only grow, so that changing numbers do not shake the layout.
  std::vector<double> column_widths_;
  std::array<Extent, 3> row_extents_;
  double answer_width_ = 0;
  const formula::Body* shown_ = nullptr;
  double size_ = 20;
  double wanted_height_ = 130;
};

}  // namespace shmup::ui
