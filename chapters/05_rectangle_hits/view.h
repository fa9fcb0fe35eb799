// What chapter 5's pictures share.
#pragma once

#include "chapters/05_rectangle_hits/pairs.h"
#include "common/ui/canvas.h"

namespace shmup::rectangle_hits {

using Changes = std::vector<sim::Assignment>;

constexpr std::array<const char*, 4> lamp_names = {"lamp1", "lamp2", "lamp3", "lamp4"};

// Each picture is drawn as large as fits its box.
void draw_enemy_picture(ui::Canvas& canvas, Rect box, int ticks);
void draw_bullet_picture(ui::Canvas& canvas, Rect box);
// Lamps come in one at a time; this is how many the step has so far.
std::size_t lamps_shown(const ui::Canvas& canvas);

void draw_two_boxes(const Scene& scene, ui::Canvas& canvas);

}  // namespace shmup::rectangle_hits
