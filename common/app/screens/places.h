// What a chapter's panes need, and the places that a layout gives them.
#pragma once

#include <functional>
#include <optional>

#include "common/ui/layout/split.h"
#include "common/ui/panes/heights.h"

namespace shmup::app {

constexpr double top_bar_height = 48;

// A pane that is out of sight has no place.
struct Places {
  std::optional<Rect> scene;
  std::optional<Rect> timeline;
  std::optional<Rect> lesson;
  std::optional<Rect> controls;
  std::optional<Rect> formula;
  std::optional<Rect> formula_links;  // where they do not go inside the formula's pane
  std::optional<Rect> code;
};

// Each function lays its pane out unseen at a width, so a layout asks only when it plans.
struct PaneNeeds {
  std::function<ui::Heights(double)> lesson;
  std::function<ui::Heights(double, double)> code;  // and the most that it may open with
  std::function<ui::Heights(double)> controls;
  std::function<double(double)> formula;       // empty where there is none
  std::function<double(double)> scene_chrome;  // what the scene's pane takes besides its picture
  std::function<double()> formula_easy_width;  // known once `formula` has been asked
  double formula_now = 0;  // as last drawn, for a formula grows with its numbers
  double editor_now = 0;   // likewise; 0 unless the box or a file is in the code's place
  bool formula_has_links = false;
  bool editor_is_tall = false;  // a loop's box stands under its task and its structs
};

}  // namespace shmup::app
