// The ways in which all of a step's panes can share a large screen, and the choice among them.
#pragma once

#include "common/app/screens/places.h"

namespace shmup::app {

constexpr double pane_gap = 8;

// The lesson is always at the top left. `|` is beside, `/` is above.
enum class Arrangement {
  stack,          // lesson | scene / formula / code | sliders
  formula_aside,  // lesson | scene / code | sliders / formula
  strip,          // lesson | scene / (formula | sliders) / code
  two_rows,       // lesson | (scene | sliders) / (code | formula)
  wide_code,      // lesson | (scene | sliders / formula) / code
  two_columns,    // lesson / code | scene / (formula | sliders)
  tall_code,      // lesson | code | scene / formula / sliders
};

enum class Emphasis {
  none,
  code,   // it has the full height
  scene,  // over its formula and beside its sliders, as a figure shows them
};

struct LaptopPlan {
  Arrangement arrangement = Arrangement::stack;
  double lesson_width = 0;
  double side_width = 0;  // of the sliders
  // At the widths that follow from those.
  ui::Heights lesson;
  ui::Heights code;
  ui::Heights controls;
  double formula = 0;
  double scene = 0;  // with its timeline; it takes whatever is spare besides
};

// The plan that hides least of what the step needs, and differs least from the usual one.
LaptopPlan best_plan(Rect body, const PaneNeeds& needs, Emphasis emphasis);
// `scene` includes the timeline's room.
Places places_for(Rect body, const LaptopPlan& plan);

}  // namespace shmup::app
