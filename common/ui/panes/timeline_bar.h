// Pause, single ticks, slow motion, What if and the scrubber, with their keys.
#pragma once

#include "common/course/play.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// Its buttons, and under them its scrubber. A phone has Pause elsewhere, always in view.
constexpr double phone_timeline_height = 2 * finger_size + 12;
void pause_button(Ui& ui, sim::Transport& play, Rect area);

// A narrow bar puts the scrubber on a row of its own.
double timeline_bar_height(double width);
// `live` is the input for a single tick forward.
void timeline_bar(Ui& ui, sim::Transport& play, Rect area, Input live);
// The keys alone, for a view without the bar.
void timeline_keys(Ui& ui, sim::Transport& play, Input live);

// True for a scene that stands at its start only because of reduced motion.
bool waits_to_start(const Ui& ui, const course::Play& play);

}  // namespace shmup::ui
