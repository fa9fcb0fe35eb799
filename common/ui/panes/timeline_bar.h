// Pause, single ticks, slow motion, What if and the scrubber, with their keys.
#pragma once

#include "common/course/play.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// A narrow bar puts the scrubber on a row of its own.
double timeline_bar_height(double width);
// `live` is the input for a single tick forward.
void timeline_bar(Ui& ui, course::Play& play, Rect area, Input live);

}  // namespace shmup::ui
