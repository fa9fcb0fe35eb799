// One second of an animation, cut into cells: the ruler in the scene, and the plots, show it.
#pragma once

#include <string>
#include <vector>

#include "chapters/01_animation/chapter.h"
#include "common/ui/canvas.h"

namespace shmup::animation {

constexpr long long second_ms = 1000;

// A stretch of the second over which a count or a cell number stays the same.
struct Stretch {
  double from_ms = 0;  // from the start of the second
  double to_ms = 0;
  long long value = 0;
};

struct Second {
  bool one_shot = false;   // timed by the explosion's age, not by the game's clock
  long long first_ms = 0;  // the time at its left-hand end
  double now_ms = 0;       // from that end
  Sheet loop_sheet = Sheet::spinner;
  int frames = 1;
  int frame = 0;
  long long count = 0;
  std::vector<Stretch> counts;
  std::vector<Stretch> cells;  // from the scene's code, so a bug or a typed formula shows here

  const char* clock() const { return one_shot ? "age_ms" : "t_ms"; }
  const char* sheet() const { return one_shot ? "explosion" : name_of(loop_sheet); }
  bool has_cell(long long cell) const { return cell >= 0 && cell < frames; }
};

Second present_second(const Scene& scene, bool one_shot);

// Whether so many picture units can hold a number in small type.
bool number_fits(const ui::Canvas& canvas, long long number, double room);

// Returns the top of the line that marks the present.
Vec2 draw_ruler(const Scene& scene, const Second& second, ui::Canvas& canvas, Rect box);

}  // namespace shmup::animation
