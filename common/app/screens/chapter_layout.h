// Where a chapter's panes go: all at once with splitters, or as tabs when the window is small.
#pragma once

#include <optional>

#include "common/ui/ui.h"

namespace shmup::app {

constexpr double top_bar_height = 54;

// A pane that is behind a tab has no place.
struct Places {
  Rect scene;
  Rect timeline;
  std::optional<Rect> lesson;
  std::optional<Rect> controls;
  std::optional<Rect> formula;
  std::optional<Rect> code;
};

// The scene alone, with its formula if that has a height. `inspecting` adds a column of sliders,
// the formula and the code.
Places fill_window(const ui::Ui& ui, double formula_height, bool inspecting);

// The scene and its formula under a slim bar, with no timeline.
Places present(const ui::Ui& ui, double formula_height);
// The part of that bar that lies left of `right`.
Rect presenter_bar_area(double right);

class ChapterLayout {
 public:
  enum class Tab { lesson, sliders, formula, code };

  // Also runs the splitters or the tabs.
  Places arrange(ui::Ui& ui, double formula_height, double least_code_height);
  void show(Tab tab) { tab_ = tab; }

 private:
  Places side_by_side(ui::Ui& ui, Rect body, double formula_height, double least_code_height);
  Places tabbed(ui::Ui& ui, Rect body, double formula_height);

  // How far the learner has moved each splitter.
  double lesson_extra_ = 0;
  double controls_extra_ = 0;
  double formula_extra_ = 0;
  double code_extra_ = 0;
  Tab tab_ = Tab::lesson;
};

}  // namespace shmup::app
