// What the game shows when it is not being played: the title, the pause and the endings.
#pragma once

#include "chapters/13_game/chapter.h"
#include "common/ui/canvas.h"

namespace shmup::game {

// logo.cpp. It is 560 wide and 78 high.
void draw_logo(ui::Canvas& canvas, Vec2 corner);

// screens.cpp
void draw_title(const Scene& scene, ui::Canvas& canvas);
void draw_pause_frame(ui::Canvas& canvas);
void draw_ending(const Scene& scene, ui::Canvas& canvas);

}  // namespace shmup::game
