// The parts of chapter 11's picture. Each is drawn into a rectangle of the canvas.
#pragma once

#include <algorithm>
#include <string>

#include "chapters/11_many_bullets/survey.h"
#include "common/ui/canvas.h"

namespace shmup::many_bullets {

// Shows a window of the field as large as it fits in a part of the canvas.
struct Lens {
  Lens(Rect shown, Rect room)
      : window(shown),
        zoom(std::max(1e-6, std::min(room.w / shown.w, room.h / shown.h))),
        frame(Rect::around(room.centre(), shown.size() * zoom)) {}

  Vec2 at(Vec2 point) const { return frame.top_left() + (point - window.top_left()) * zoom; }
  Vec2 at(const Circle& circle) const { return at(Vec2{circle.x, circle.y}); }
  Vec2 back(Vec2 point) const { return window.top_left() + (point - frame.top_left()) / zoom; }
  // The part of `box` that is in the window.
  Rect at(Rect box) const {
    return Rect::between(at(inside(box.top_left())), at(inside(box.bottom_right())));
  }
  Vec2 inside(Vec2 point) const {
    return {std::clamp(point.x, window.x, window.right()),
            std::clamp(point.y, window.y, window.bottom())};
  }

  Rect window;
  double zoom;
  Rect frame;
};

// A whole number with its digits in threes, as in "49,995,000".
std::string grouped(double count);
// "A" for bullet 0, and so on: letters, because cells and places have the numbers.
std::string bullet_name(unsigned number);

// cells.cpp
void draw_cells(const Scene& scene, ui::Canvas& canvas, const Lens& lens);
// crowd.cpp
void draw_bullets(const Scene& scene, ui::Canvas& canvas, const Lens& lens);
void draw_marked(const Scene& scene, ui::Canvas& canvas, const Lens& lens);
// tables.cpp
void draw_pair_lines(const Scene& scene, ui::Canvas& canvas, const Lens& lens);
void draw_pair_table(const Scene& scene, ui::Canvas& canvas, Rect room);
void draw_sorted(const Scene& scene, ui::Canvas& canvas, Rect room);
// timings.cpp
void draw_timings(const Scene& scene, ui::Canvas& canvas, Rect room);

}  // namespace shmup::many_bullets
