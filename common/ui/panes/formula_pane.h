// The step's formula in three rows: symbols, current numbers and result.
#pragma once

#include <array>
#include <vector>

#include "common/ui/panes/subject.h"
#include "common/ui/typeset.h"

namespace shmup::ui {

class FormulaPane {
 public:
  // `writing` is toggled by the pane's Write your own button.
  void draw(Ui& ui, course::Study& study, const Subject& subject, Rect area, bool& writing);
  // What the last frame needed.
  double wanted_height() const { return wanted_height_; }

 private:
  void draw_invitation(Ui& ui, const course::Study& study, Rect area, bool& writing);
  double draw_links(Ui& ui, course::Study& study, const Subject& subject, Vec2 right_middle,
                    bool& writing);
  double choose_size(Ui& ui, const formula::Working& working, double room);
  Vec2 draw_rows(Ui& ui, const std::string& id, const formula::Working& working, Vec2 at);

  // In ems. They only grow, so that changing numbers do not shake the layout.
  std::vector<double> column_widths_;
  std::array<Extent, 3> row_extents_;
  double answer_width_ = 0;
  const cpp::Body* shown_ = nullptr;
  double size_ = 20;
  double scrollbar_room_ = 0;
  bool peeking_ = false;
  double wanted_height_ = 130;
};

}  // namespace shmup::ui
