// A limited turn: on a dial by itself, and as a missile flies it.
#include <algorithm>
#include <cmath>

#include "chapters/07_aiming/view.h"
#include "common/math/world.h"

namespace shmup::aiming {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;

constexpr double dial_radius = 120;

// The headings that one tick's turn can reach.
void draw_limit(const Scene& scene, Canvas& canvas, Vec2 centre, double radius, double heading) {
  const double limit = scene.settings.max_turn_deg;
  std::vector<Vec2> wedge = {centre};
  for (int i = -4; i <= 4; ++i) wedge.push_back(centre + velocity(radius, heading + limit * i / 4));
  if (limit > 0) canvas.fill_polygon(wedge, "max_turn_deg", 0.25);
  wedge.push_back(centre);
  canvas.polyline(wedge, {"max_turn_deg", 1});
}

void draw_dial_handle(Canvas& canvas, const char* key, const char* ink, double radius,
                      double angle_deg) {
  canvas.handle(
      key, velocity(radius, angle_deg), ink,
      [key](Vec2 to) -> Changes {
        // In steps of 5 degrees, from 0 to 355.
        const double wanted = std::round(vector_deg(to.x, to.y) / 5) * 5;
        return {{key, wanted < 0 ? wanted + 360 : wanted}};
      },
      radius / 8);
}

void draw_dial_numbers(Canvas& canvas, bool limited) {
  std::vector<const char*> names = {"heading_deg", "target_deg", "gap_deg", "shorter"};
  if (limited) names.insert(names.end(), {"max_turn_deg", "turn"});
  constexpr double left = dial_radius + 70;
  const bool narrow = canvas.visible().right() - left < canvas.pixels(190);
  const double pitch = std::max(34.0, canvas.pixels(22));
  double y = -pitch / 2 * static_cast<double>(names.size() - 1);
  for (const char* name : names) {
    canvas.text({left, y}, equation(canvas, name), name, Side::right,
                narrow ? ui::TextSize::normal : ui::TextSize::large);
    y += pitch;
  }
}

// The newest missile's path, and the one before it while that is still in the history.
void draw_smoke(const Scene& scene, Canvas& canvas) {
  const std::vector<Vec2> xs = canvas.history("shot_x");
  const std::vector<Vec2> ys = canvas.history("shot_y");
  const Vec2 turret = {scene.settings.from_x, scene.settings.from_y};
  std::vector<Vec2> path;
  for (std::size_t i = 0; i < xs.size(); ++i) {
    const Vec2 place = {xs[i].y, ys[i].y};
    if (place == turret) {
      canvas.polyline(path, {Tone::muted, 1.5, false, 0.4});
      path.clear();
    }
    path.push_back(place);
  }
  canvas.polyline(path, {Tone::text, 2, false, 0.7});
}

}  // namespace

void draw_dial(const Scene& scene, Canvas& canvas) {
  const bool roomy = canvas.role() == Canvas::Role::full;
  const bool limited = !canvas.shows("wrap_only");
  const Turning now = turning(scene);
  canvas.look_at(roomy ? Rect{-190, -165, 620, 330} : Rect{-170, -170, 340, 340});
  if (canvas.role() == Canvas::Role::ghost) {
    canvas.arrow({}, velocity(dial_radius, now.heading_deg), {"heading_deg", 3});
    return;
  }
  canvas.circle({}, dial_radius, {Tone::line, 1.5});
  for (int angle = 0; angle < 360; angle += 10) {
    const double inner = dial_radius - (angle % 90 == 0 ? 10 : 4);
    canvas.line(velocity(inner, angle), velocity(dial_radius, angle), {Tone::muted, 1});
    if (angle % 90 != 0 || !roomy) continue;
    canvas.label(velocity(dial_radius + 4, angle), std::to_string(angle) + "°", Tone::muted,
                 outside(angle));
  }
  if (limited) draw_limit(scene, canvas, {}, dial_radius, now.heading_deg);
  draw_sweep(canvas, {}, 46, now.heading_deg, now.gap, {"gap_deg", 2, true});
  draw_sweep(canvas, {}, 84, now.heading_deg, now.shorter, {"shorter", 3.5});
  if (limited) draw_sweep(canvas, {}, dial_radius + 8, now.heading_deg, now.turn, {"turn", 3});
  canvas.line({}, velocity(dial_radius, now.target_deg), {"target_deg", 2, true});
  canvas.line({}, velocity(dial_radius - 16, now.heading_deg), {"heading_deg", 3});
  canvas.sprite("missile", 0, {}, {4, now.heading_deg});
  canvas.sprite("ship", 0, velocity(dial_radius + 30, now.target_deg), {1.25});
  draw_dial_handle(canvas, "dial_target", "target_deg", dial_radius, now.target_deg);
  draw_dial_handle(canvas, "dial_heading", "heading_deg", dial_radius - 16, now.heading_deg);
  if (roomy) {
    draw_dial_numbers(canvas, limited);
  } else {
    canvas.label({0, dial_radius}, equation(canvas, "heading_deg"), "heading_deg", Side::below);
  }
}

void draw_homing(const Scene& scene, Canvas& canvas) {
  draw_smoke(scene, canvas);
  if (canvas.role() == Canvas::Role::ghost) return;
  const Shot& missile = newest_shot(scene);
  if (missile.life == 0) return;
  const Turning now = turning(scene);
  const Vec2 nose = missile.at + velocity(60, now.heading_deg);
  draw_limit(scene, canvas, missile.at, 120, now.heading_deg);
  canvas.line(missile.at, scene.state.ship, {"target_deg", 1.5, true});
  canvas.arrow(missile.at, nose, {"heading_deg", 2});
  draw_sweep(canvas, missile.at, 42, now.heading_deg, now.shorter, {"shorter", 2.5});
  if (canvas.role() != Canvas::Role::full) return;
  // Beside a fast missile the numbers would be unreadable.
  Vec2 corner = canvas.visible().top_left() + Vec2{8, 34} * canvas.pixels(1);
  for (const char* name : {"heading_deg", "target_deg", "shorter", "turn"}) {
    canvas.text(corner, equation(canvas, name), name, Side::right);
    corner.y += canvas.pixels(19);
  }
}

}  // namespace shmup::aiming
