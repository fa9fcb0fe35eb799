// The diagrams that chapter 12 draws under its stage.
#pragma once

#include "chapters/12_waves/chapter.h"
#include "common/ui/canvas.h"

namespace shmup::waves {

using ui::Canvas;
using ui::Side;
using ui::TextSize;
using ui::Tone;
using Changes = std::vector<sim::Assignment>;

constexpr std::array<const char*, max_waves> wave_sheets = {"drone", "moth", "raider"};

// The string key that names a state.
const char* name_of(Mode mode);

// Each fills `panel`, a strip of the picture.
void draw_first_wave(const Scene& scene, Rect panel, Canvas& canvas);
void draw_all_waves(const Scene& scene, Rect panel, Canvas& canvas);
void draw_numbers(const Scene& scene, Rect panel, Canvas& canvas);
void draw_safe_time(Rect panel, Canvas& canvas);
void draw_states(const Scene& scene, Rect panel, Canvas& canvas);

}  // namespace shmup::waves
