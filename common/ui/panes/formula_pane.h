// The step's formula with its current numbers, and the links that go with it.
#pragma once

#include "common/ui/panes/formula_rows.h"
#include "common/ui/panes/subject.h"

namespace shmup::ui {

class FormulaPane {
 public:
  // `writing` is toggled by the link Write your own. Without it the links are left out.
  void draw(Ui& ui, course::Study& study, const Subject& subject, Rect area, bool* writing);
  // For a layout that gives the links a row of their own.
  void draw_links(Ui& ui, course::Study& study, const Subject& subject, Rect row, bool& writing);
  bool has_links(Ui& ui, course::Study& study, const Subject& subject);

  // Once the box is open, a formula is about to take the invitation's place.
  double height_at(Ui& ui, course::Study& study, const Subject& subject, double width,
                   bool with_links, bool box_open);
  double easy_width(const Ui& ui) const { return rows_.easy_width() + 2 * ui.padding(); }
  // The most that it has needed at its present width.
  double wanted_height() const { return wanted_height_; }

 private:
  double draw_content(Ui& ui, course::Study& study, const Subject& subject, Rect area,
                      bool* writing);
  Vec2 draw_working(Ui& ui, const Subject& subject, Vec2 at, double room);
  Vec2 run_links(Ui& ui, course::Study& study, const Subject& subject, Rect row, bool& writing);
  void draw_title(Ui& ui, const course::Study& study, const Subject& subject, Vec2& at) const;
  bool invites(const course::Study& study, const Subject& subject) const;

  FormulaRows rows_;
  const cpp::Body* shown_ = nullptr;
  bool peeking_ = false;
  double width_ = 0;
  double wanted_height_ = 0;
};

}  // namespace shmup::ui
