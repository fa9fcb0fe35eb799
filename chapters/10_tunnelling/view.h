// The four pictures of chapter 10.
#pragma once

#include "chapters/10_tunnelling/chapter.h"
#include "common/ui/canvas.h"

namespace shmup::tunnelling {

using ui::Canvas;
using ui::Side;
using ui::Tone;
using Changes = std::vector<sim::Assignment>;

void draw_circle_diagram(const Scene& scene, Canvas& canvas);
void draw_sweep_diagram(const Scene& scene, Canvas& canvas);
void draw_gates(const Scene& scene, Canvas& canvas);
void draw_volley(const Scene& scene, Canvas& canvas);

// A lamp and a few words, at the bottom left.
void draw_verdict(Canvas& canvas, bool hit, const std::string& words);

}  // namespace shmup::tunnelling
