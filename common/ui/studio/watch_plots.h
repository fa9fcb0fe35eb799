// The last few seconds of each number that a game watches.
#pragma once

#include "common/studio/run/game_play.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// Zero if it watches nothing.
double watch_plots_height(const studio::GamePlay& play);
void draw_watch_plots(Ui& ui, const studio::GamePlay& play, Rect area);

}  // namespace shmup::ui
