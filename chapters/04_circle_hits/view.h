// What the parts of chapter 4's picture share.
#pragma once

#include "chapters/04_circle_hits/chapter.h"
#include "common/ui/canvas.h"

namespace shmup::circle_hits {

using ui::Canvas;
using ui::Side;
using ui::Tone;
using Changes = std::vector<sim::Assignment>;

inline Vec2 centre_of(Circle circle) {
  return {circle.x, circle.y};
}
inline Rect box_of(const Body& body) {
  return {body.left, body.top, body.size, body.size};
}

// A name and its number, as in "dx = 120".
std::string named_value(const std::string& symbol, double value);
// `side` is -1 for a knob on the left of the rim, and 1 for one on the right.
void draw_radius_handle(Canvas& canvas, Circle circle, const char* key, double side);
void draw_triangle(const Scene& scene, Canvas& canvas, double width);

void draw_length_bars(const Scene& scene, Canvas& canvas, Vec2 start);
void draw_squares_on_sides(const Scene& scene, Canvas& canvas);
void draw_two_squares(const Scene& scene, Canvas& canvas, Vec2 foot);
void draw_game(const Scene& scene, Canvas& canvas);

}  // namespace shmup::circle_hits
