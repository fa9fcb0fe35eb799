// Where a chapter's panes go, on each kind of screen and in each view.
#pragma once

#include "common/app/screens/laptop_layout.h"
#include "common/app/screens/phone_layout.h"

namespace shmup::app {

// The screen below the top bar, within its margins.
Rect body_of(const ui::Ui& ui);

// It gives way to the pane that is being typed in, while an on-screen keyboard takes the room.
bool top_bar_is_hidden(const ui::Ui& ui);

// The scene alone, with its formula if that has a height. `inspecting` adds the formula, and where
// there is room the code and the sliders.
Places fill_window(const ui::Ui& ui, double formula_height, bool with_timeline, bool inspecting);

// The scene and its formula under a slim bar, with no timeline.
Places present(const ui::Ui& ui, double formula_height);
// The part of that bar that lies left of `right`.
Rect presenter_bar_area(const ui::Ui& ui, double right);

// What the learner has chosen of the layout. It outlives the step.
struct ChapterLayout {
  LaptopLayout laptop;
  Tab tab = Tab::lesson;
};

}  // namespace shmup::app
