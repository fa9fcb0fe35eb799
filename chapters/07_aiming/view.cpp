// Chapter 7's turret, ship and shots, and the triangles that aim them.
#include "chapters/07_aiming/view.h"

#include <algorithm>
#include <cmath>

#include "chapters/01_animation/logic.h"
#include "common/math/world.h"

namespace shmup::aiming {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;

Vec2 turret_of(const Scene& scene) {
  return {scene.settings.from_x, scene.settings.from_y};
}

// Returns the size of a sprite's pixel, which must not grow with a close-up.
double aim_camera(const Scene& scene, Canvas& canvas) {
  const Staging& settings = scene.settings;
  if (settings.zoom > 0) {
    canvas.look_at(Rect::around({settings.zoom_x, settings.zoom_y}, Vec2{1, 1} * settings.zoom));
    canvas.grid(settings.zoom < 24 ? 1 : settings.zoom < 160 ? 10 : 40);
    return canvas.pixels(1.5);
  }
  if (canvas.role() == Canvas::Role::thumbnail) {
    canvas.look_at(Rect::around(scene.state.ship, {280, 280}));
    canvas.grid();
    return 3;
  }
  // The picture does not shrink to follow a ship out of the world.
  const double ship_y = std::clamp(course::tame(scene.state.ship.y), 0.0, world_height);
  const double high = std::min(ship_y, settings.from_y);
  const double low = std::max(ship_y, settings.from_y);
  const double side = canvas.role() == Canvas::Role::full ? 0 : 50;
  canvas.look_at(Rect::between({side, std::min(70.0, high - 36)},
                               {world_width - side, std::max(410.0, low + 36)}));
  canvas.grid();
  return 2;
}

void draw_turret_and_ship(const Scene& scene, Canvas& canvas, double scale) {
  const State& state = scene.state;
  const int cell = animation::frame_index(ticks_to_ms(state.ticks), 8, 4);
  const Vec2 turret = turret_of(scene);
  canvas.sprite("turret", cell, turret,
                {scale * 0.75, scene.code.call<gun_deg>(state, scene.settings)});
  canvas.sprite("ship", cell, state.ship, {scale});
  if (state.hits > 0 && !canvas.reduced_motion()) {
    const int spark = animation::one_shot_frame(ticks_to_ms(state.ticks - state.hit_tick), 20, 4);
    canvas.sprite("spark", spark, state.ship, {scale * 1.5});
  }
  const Vec2 body = Vec2{24, 24} * scale;
  const double key_step = scene.settings.zoom > 0 ? 1 : 4;
  canvas.draggable(
      "ship", state.seen, Rect::around(state.seen, body),
      [](Vec2 to) -> Changes {
        return {{"ship_x", to.x}, {"ship_y", to.y}};
      },
      key_step);
  canvas.draggable(
      "turret", turret, Rect::around(turret, body),
      [](Vec2 to) -> Changes {
        return {{"from_x", to.x}, {"from_y", to.y}};
      },
      key_step);
}

void draw_shots(const Scene& scene, Canvas& canvas, double scale) {
  for (const Shot& shot : scene.state.shots) {
    if (shot.life == 0) continue;
    if (scene.settings.weapon == Weapon::homing) {
      canvas.sprite("missile", scene.state.ticks / 4 % 2, shot.at, {scale * 1.4, shot.heading_deg});
    } else {
      canvas.sprite("bullet", 0, shot.at, {scale * 0.75});
    }
  }
}

// The legs of the right triangle under the arrow from `from` to `to`.
void draw_legs(Canvas& canvas, Vec2 from, Vec2 to, const char* across, const char* down,
               int decimals) {
  const Vec2 corner = {to.x, from.y};
  canvas.line(from, corner, {across, 3.5});
  canvas.line(corner, to, {down, 3.5});
  canvas.label(from + (corner - from) * 0.6, equation(canvas, across, decimals), across,
               to.y < from.y ? Side::below : Side::above);
  canvas.label((corner + to) / 2, equation(canvas, down, decimals), down,
               to.x < from.x ? Side::left : Side::right);
}

void draw_compass(Canvas& canvas, Vec2 centre, double radius) {
  for (const double angle_deg : {0, 90, 180, -90}) {
    const Vec2 mark = centre + velocity(radius, angle_deg);
    canvas.dot(mark, Tone::muted, 2.5);
    canvas.label(mark, pretty_number(angle_deg) + "°", Tone::muted, outside(angle_deg));
  }
}

void draw_angle_handle(Canvas& canvas, Vec2 turret, double radius, double angle_deg) {
  canvas.handle(
      "angle", turret + velocity(radius, angle_deg), "angle_deg",
      [turret](Vec2 to) -> Changes {
        return {{"angle_deg", aim_deg(turret.x, turret.y, to.x, to.y)}};
      },
      radius / 30);
}

void draw_velocity(const Scene& scene, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const Vec2 turret = turret_of(scene);
  // One tick's step is too short to see, so the arrow shows several.
  const double radius = std::min(32 * settings.speed, 140.0);
  const Vec2 step = scene.code.call<velocity>(settings.speed, settings.angle_deg);
  const Vec2 tip = turret + step * (radius / settings.speed);
  canvas.circle(turret, radius, {"speed", 1.5, false, 0.6});
  canvas.line(tip, turret + velocity(700, settings.angle_deg), {Tone::muted, 1, true, 0.5});
  draw_legs(canvas, turret, tip, "vx", "vy", 2);
  canvas.arrow(turret, tip, {"speed", 3});
  draw_sweep(canvas, turret, radius, 0, settings.angle_deg, {"angle_deg", 3});
  canvas.label(tip + velocity(8, settings.angle_deg), equation(canvas, "angle_deg"), "angle_deg",
               outside(settings.angle_deg));
  canvas.label(turret + (tip - turret) * 0.65,
               canvas.tr("label.speed", {pretty_number(settings.speed)}), "speed",
               tip.x < turret.x ? Side::right : Side::left);
  draw_compass(canvas, turret, radius);
  draw_angle_handle(canvas, turret, radius, settings.angle_deg);
}

// The point opposite the ship, which plain atan cannot tell from it.
void draw_opposite(const Scene& scene, Canvas& canvas) {
  const Vec2 turret = turret_of(scene);
  const Vec2 way = scene.state.seen - turret;
  const Vec2 opposite = turret - way;
  const Vec2 corner = {opposite.x, turret.y};
  canvas.line(turret, corner, {"dx", 1.5, true});
  canvas.line(corner, opposite, {"dy", 1.5, true});
  canvas.line(turret, opposite, {Tone::muted, 1.5, true});
  canvas.sprite("ship", 0, opposite, {2, 0, 0.3});
  if (canvas.role() != Canvas::Role::full || way.x == 0) return;
  for (const Vec2 parts : {way, way * -1}) {
    canvas.label(turret + parts + Vec2{0, parts.y < 0 ? -22.0 : 22.0},
                 pretty_number(parts.y, 0) + " ÷ " + pretty_number(parts.x, 0) + " = " +
                     pretty_number(parts.y / parts.x),
                 Tone::text, parts.y < 0 ? Side::above : Side::below);
  }
}

void draw_aim(const Scene& scene, Canvas& canvas) {
  const Vec2 turret = turret_of(scene);
  const Vec2 ship = scene.state.seen;
  const double aim = scene.code.call<gun_deg>(scene.state, scene.settings);
  const bool roomy = canvas.role() == Canvas::Role::full;
  const double radius = canvas.pixels(roomy ? 50 : 28);
  canvas.fill_polygon(std::array{turret, Vec2{ship.x, turret.y}, ship}, "aim", 0.06);
  canvas.line(turret, ship, {Tone::muted, 1.5, true});
  canvas.line(turret, turret + Vec2{radius * 1.2, 0}, {Tone::muted, 1});
  canvas.arrow(turret, turret + velocity(radius * 1.9, aim), {"aim", 2.5});
  draw_sweep(canvas, turret, radius, 0, aim, {"aim", 2.5});
  // Inside a thin angle the label would cover the arrow.
  const double label_deg = std::abs(wrap_deg(aim)) < 70 ? 180 : wrap_deg(aim) / 2;
  const double label_radius = label_deg == 180 ? radius / 2 : radius;
  canvas.label(turret + velocity(label_radius, label_deg), equation(canvas, "aim"), "aim",
               outside(label_deg));
  draw_legs(canvas, turret, ship, "dx", "dy", scene.settings.zoom > 0 ? 3 : 0);
  if (canvas.shows("opposite")) draw_opposite(scene, canvas);
  if (canvas.shows("compass") && roomy) {
    canvas.circle(turret, 130, {Tone::line, 1});
    draw_compass(canvas, turret, 130);
  }
  if (!canvas.shows("places") || !roomy) return;
  const auto name = [&](const std::string& role, Vec2 place, bool upper) {
    canvas.label(place + Vec2{0, canvas.pixels(upper ? -20 : 20)},
                 role + " (" + pretty_number(place.x, 1) + ", " + pretty_number(place.y, 1) + ")",
                 Tone::text, upper ? Side::above : Side::below);
  };
  name("from", turret, turret.y < ship.y);
  name("to", ship, turret.y >= ship.y);
}

// For What if's ghost, which would otherwise be empty between two shots.
void draw_old_course(const Scene& scene, Canvas& canvas) {
  if (scene.settings.weapon == Weapon::homing) {
    draw_homing(scene, canvas);
    return;
  }
  const Vec2 turret = turret_of(scene);
  const double aim = scene.code.call<gun_deg>(scene.state, scene.settings);
  canvas.line(turret, turret + velocity(700, aim), {Tone::text, 2, true});
}

void draw_maths(const Scene& scene, Canvas& canvas) {
  const Staging& settings = scene.settings;
  if (settings.weapon == Weapon::fixed) {
    draw_velocity(scene, canvas);
  } else if (settings.weapon == Weapon::homing) {
    canvas.line(turret_of(scene), turret_of(scene) + velocity(44, settings.angle_deg),
                {"angle_deg"});
    draw_angle_handle(canvas, turret_of(scene), 44, settings.angle_deg);
    draw_homing(scene, canvas);
  } else if (settings.weapon == Weapon::leading || settings.ship_speed > 0) {
    draw_leading(scene, canvas);
  } else {
    draw_aim(scene, canvas);
  }
}

}  // namespace

std::string equation(const Canvas& canvas, const char* name, int decimals) {
  return canvas.tr(name) + " = " + canvas.value_text(name, decimals);
}

Side outside(double angle_deg) {
  const Vec2 way = velocity(1, angle_deg);
  if (std::abs(way.x) > 0.5) return way.x > 0 ? Side::right : Side::left;
  return way.y > 0 ? Side::below : Side::above;
}

void draw_sweep(Canvas& canvas, Vec2 centre, double radius, double from_deg, double sweep_deg,
                ui::Pen pen) {
  if (std::isnan(sweep_deg)) return;
  const double sweep = std::clamp(sweep_deg, -1440.0, 1440.0);
  const double spread = std::abs(sweep) > 360 ? canvas.pixels(7) / 360 : 0;
  const auto point = [&](double turned) {
    return centre + velocity(radius + spread * std::abs(turned), from_deg + turned);
  };
  const double head = std::min(std::abs(sweep), canvas.pixels(16) / radius * 180 / pi);
  const double shaft = sweep - std::copysign(head, sweep);
  const int pieces = 1 + static_cast<int>(std::abs(shaft) / 5);
  std::vector<Vec2> points;
  for (int i = 0; i <= pieces; ++i) points.push_back(point(shaft * i / pieces));
  if (shaft != 0) canvas.polyline(points, pen);
  canvas.arrow(points.back(), point(sweep), pen);
}

void draw(const Scene& scene, Canvas& canvas) {
  canvas.steer_by({3});
  if (scene.settings.dial) {
    draw_dial(scene, canvas);
    return;
  }
  const double scale = aim_camera(scene, canvas);
  draw_turret_and_ship(scene, canvas, scale);
  if (canvas.role() == Canvas::Role::ghost) {
    draw_old_course(scene, canvas);
  } else {
    draw_maths(scene, canvas);
  }
  draw_shots(scene, canvas, scale);
  if (!canvas.shows("hits")) return;
  const Rect view = canvas.visible();
  canvas.label({view.right(), view.y + canvas.pixels(16)},
               canvas.tr("label.hits", {std::to_string(scene.state.hits)}), Tone::text, Side::left);
}

}  // namespace shmup::aiming
