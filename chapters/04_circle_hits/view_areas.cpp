// The two sides of the test, drawn to scale as lengths and as areas.
#include <algorithm>
#include <cmath>

#include "chapters/04_circle_hits/view.h"

namespace shmup::circle_hits {
namespace {

// The square that stands on one side of the triangle, facing away from its third corner.
void draw_square_on(const Scene& scene, Canvas& canvas, Vec2 from, Vec2 to, Vec2 third,
                    const char* ink, const std::string& name) {
  const Vec2 side = to - from;
  Vec2 out = {-side.y, side.x};
  if (out.x * (third.x - from.x) + out.y * (third.y - from.y) > 0) out = out * -1;
  const std::array corners = {from, to, to + out, from + out, from};
  canvas.fill_polygon(std::span(corners).first(4), ink, 0.16);
  canvas.polyline(corners, {ink, 1.5});
  const Vec2 middle = (from + to + out) / 2;
  const Vec2 half_line = {0, canvas.pixels(10)};
  canvas.label(middle - half_line, name + "²", ink, Side::centre);
  canvas.label(middle + half_line, pretty_number(scene.code.call<distance_squared>(side.x, side.y)),
               ink, Side::centre);
}

// One piece of a square, named if the name fits inside it.
void draw_piece(Canvas& canvas, Rect piece, const char* ink, double alpha, const char* name) {
  canvas.fill_rect(piece, ink, alpha);
  canvas.rect(piece, {ink, 1, false, 0.7});
  if (piece.w < canvas.pixels(30) || piece.h < canvas.pixels(20)) return;
  canvas.text(piece.centre(), name, ink);
}

void draw_caption(Canvas& canvas, Rect square, const char* ink, const char* key, const char* area) {
  const Vec2 foot = {square.centre().x, square.bottom()};
  canvas.label(foot, canvas.tr(key) + "²", ink, Side::below);
  canvas.label(foot + Vec2{0, canvas.pixels(21)}, canvas.value_text(area, 0), ink, Side::below);
}

}  // namespace

void draw_length_bars(const Scene& scene, Canvas& canvas, Vec2 start) {
  const Circle ship = our_circle(scene);
  const double distance = scene.code.call<distance_between>(ship, enemy_circle(scene));
  const double reach = reach_of(scene);
  const Vec2 lower = start + Vec2{0, canvas.pixels(24)};
  canvas.measure(start, start + Vec2{distance, 0}, {"distance", 3});
  canvas.measure(lower, lower + Vec2{ship.r, 0}, {"r0", 3});
  canvas.measure(lower + Vec2{ship.r, 0}, lower + Vec2{reach, 0}, {"r1", 3});
  canvas.line(start + Vec2{reach, -canvas.pixels(10)}, lower + Vec2{reach, 0}, {"reach", 1});
  canvas.label(start, named_value(canvas.tr("label.distance"), distance), "distance", Side::left);
  canvas.label(lower, named_value(canvas.tr("label.reach"), reach), "reach", Side::left);
}

void draw_squares_on_sides(const Scene& scene, Canvas& canvas) {
  const Vec2 ship = centre_of(our_circle(scene));
  const Vec2 enemy = centre_of(enemy_circle(scene));
  const Vec2 bend = {enemy.x, ship.y};
  draw_square_on(scene, canvas, ship, bend, enemy, "dx", "dx");
  draw_square_on(scene, canvas, bend, enemy, ship, "dy", "dy");
  draw_square_on(scene, canvas, ship, enemy, bend, "distance", canvas.tr("label.distance"));
  const Rect view = canvas.visible();
  Vec2 at = {view.right() - canvas.pixels(10), view.bottom() - canvas.pixels(66)};
  for (const char* side : {"dx", "dy", "distance"}) {
    const std::string name = canvas.tr(std::string("label.") + side);
    canvas.text(at, name + " = " + canvas.value_text(side), side, Side::left);
    at.y += canvas.pixels(24);
  }
}

void draw_two_squares(const Scene& scene, Canvas& canvas, Vec2 foot) {
  const Circle a = our_circle(scene);
  const Circle b = enemy_circle(scene);
  const double distance = scene.code.call<distance_between>(a, b);
  const double reach = reach_of(scene);
  // Both squares shrink alike when they would not fit.
  const double scale = std::min(1.0, 260 / std::max(distance + reach, 1.3 * distance));
  const double side = distance * scale;
  const Rect left = {foot.x, foot.y - side, side, side};
  const Rect right = {foot.x + 20 + std::max(side, std::min(150.0, 260 - reach * scale)),
                      foot.y - reach * scale, reach * scale, reach * scale};

  // The strips have the areas dx² and dy², so together they fill the square exactly.
  const double strip =
      distance > 0 ? scale * scene.code.call<distance_squared>(b.x - a.x, 0) / distance : 0;
  draw_piece(canvas, {left.x, foot.y - strip, side, strip}, "dx", 0.22, "dx²");
  draw_piece(canvas, {left.x, left.y, side, side - strip}, "dy", 0.22, "dy²");
  canvas.rect(left, {"distance"});

  const double r0 = a.r * scale;
  const double r1 = b.r * scale;
  draw_piece(canvas, {right.x, right.y + r1, r0, r0}, "r0", 0.28, "r₀²");
  draw_piece(canvas, {right.x + r0, right.y, r1, r1}, "r1", 0.28, "r₁²");
  draw_piece(canvas, {right.x, right.y, r0, r1}, "reach", 0.07, "r₀r₁");
  draw_piece(canvas, {right.x + r0, right.y + r1, r1, r0}, "reach", 0.07, "r₀r₁");
  canvas.rect(right, {"reach"});
  canvas.line({left.x - 10, right.y}, right.top_left(), {"reach", 1, true, 0.7});

  draw_caption(canvas, left, "distance", "label.distance", "distance_squared");
  draw_caption(canvas, right, "reach", "label.reach", "reach_squared");
}

}  // namespace shmup::circle_hits
