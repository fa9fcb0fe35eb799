// Many handles ride on the clock or on the ship, so values alone would not put them back.
#pragma once

#include "common/app/shell/destination.h"
#include "common/course/play.h"
#include "common/ui/canvas.h"

namespace shmup::app {

// Call these between frames.
std::vector<ui::Handle> handles_of(ui::Ui& ui, const course::Play& play);
// A running scene is shared from its start. A paused one is shared as it stands: by its tick, or,
// where replaying would not lead there, by dragging its handles into place.
Destination scene_to_share(ui::Ui& ui, const course::Play& play);

}  // namespace shmup::app
