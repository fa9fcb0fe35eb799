// Chapter 2's picture: the circle on the left, and the wave that it draws on the right.
#include <algorithm>
#include <cmath>

#include "chapters/02_zigzag/chapter.h"
#include "common/math/world.h"
#include "common/ui/plots.h"

namespace shmup::zigzag {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;
using Changes = std::vector<sim::Assignment>;

Vec2 on_circle(const Scene& scene, Vec2 centre, double radius, double angle_deg) {
  return centre + Vec2{radius * std::cos(scene.code.call<radians>(angle_deg)),
                       scene.code.call<circle_height>(radius, angle_deg)};
}

// How far the wave goes from the middle of the world. A version's may go further, but the picture
// does not shrink to follow it out of the world.
double wave_reach(const Scene& scene) {
  const Settings& settings = scene.settings;
  constexpr double middle = world_height / 2;
  double reach = std::abs(settings.base_y - middle) + settings.amplitude;
  if (!scene.code.has_versions()) return reach;
  for (int angle_deg = 0; angle_deg < 360; angle_deg += 15) {
    const double y = scene.code.call<zigzag_y>(settings.base_y, settings.amplitude, angle_deg);
    if (std::abs(y - middle) <= middle) reach = std::max(reach, std::abs(y - middle));
  }
  return reach;
}

// Frames the wave, and follows the enemy once it nears the circle. Returns the circle's centre.
Vec2 aim_camera(const Scene& scene, Canvas& canvas) {
  const Settings& settings = scene.settings;
  const double half_height = wave_reach(scene) + 50;
  const double circle_room = 2 * settings.amplitude + 110;
  const double width = circle_room + (canvas.role() == Canvas::Role::full ? 330 : 220);
  const double x = course::tame(scene.state.enemies[0].x);
  const double left = std::min(std::max(world_width, x + 40) - width, x - circle_room - 30);
  canvas.look_at({left, world_height / 2 - half_height, width, 2 * half_height});
  return {left + circle_room / 2, settings.base_y};
}

// The path that the present sliders would draw, so that they answer at once, even while paused.
void draw_wave(const Scene& scene, Canvas& canvas, double from_x) {
  const Enemy& enemy = scene.state.enemies[0];
  const double length = scene.code.call<wavelength>(scene.settings.speed, enemy.angular_speed);
  if (!(std::abs(length) >= canvas.pixels(12))) return;
  std::vector<Vec2> points;
  const double step = canvas.pixels(3);
  for (double behind = std::ceil((from_x - enemy.x) / step); points.size() < 2000; ++behind) {
    const double x = enemy.x + behind * step;
    const double turned = enemy.angle_deg - 360 * behind * step / length;
    const double angle_deg = turned - 360 * std::floor(turned / 360);
    points.push_back(
        {x, intended(scene.code).call<zigzag_y>(enemy.base_y, enemy.amplitude, angle_deg)});
    if (!(x <= canvas.visible().right())) break;
  }
  canvas.polyline(points, {Tone::muted, 1, true, 0.6});
}

void draw_trail(Canvas& canvas) {
  const std::vector<Vec2> xs = canvas.history("x");
  const std::vector<Vec2> ys = canvas.history("y");
  std::vector<Vec2> trail;
  for (std::size_t i = 0; i < xs.size(); ++i) {
    if (xs[i].y < canvas.visible().right() + 10) trail.push_back({xs[i].y, ys[i].y});
  }
  const bool dots = canvas.shows("dots");
  canvas.polyline(trail, {"y", dots ? 1.0 : 2.0, false, dots ? 0.3 : 0.85});
  if (!dots) return;
  for (const Vec2 point : trail) canvas.dot(point, "y", 2.2);
}

void draw_stops(const Scene& scene, Canvas& canvas, Vec2 centre) {
  const double radius = scene.settings.amplitude;
  const std::array<std::pair<const char*, Side>, 4> stops = {{{"0°, 360°", Side::right},
                                                              {"90°", Side::below},
                                                              {"180°", Side::left},
                                                              {"270°", Side::above}}};
  double angle_deg = 0;
  for (const auto& [name, side] : stops) {
    canvas.dot(on_circle(scene, centre, radius, angle_deg), Tone::muted, 3);
    canvas.label(on_circle(scene, centre, radius + canvas.pixels(3), angle_deg), name, Tone::muted,
                 side);
    angle_deg += 90;
  }
}

void draw_circle_handles(const Scene& scene, Canvas& canvas, Vec2 centre) {
  const Settings& settings = scene.settings;
  const double angle_deg = scene.state.enemies[0].angle_deg;
  const double turned = angle_deg - settings.phase;
  canvas.handle(
      "angle", on_circle(scene, centre, settings.amplitude, angle_deg), "angle_deg",
      [centre, turned](Vec2 to) -> Changes {
        double wanted = std::atan2(to.y - centre.y, to.x - centre.x) * 180 / pi;
        // The four stops pull a little, so that they are easy to hit.
        const double stop = std::round(wanted / 90) * 90;
        if (std::abs(wanted - stop) < 2.5) wanted = stop;
        // From 1 to 360, so that the step's goal can tell a dragged point by its phase.
        return {{"phase", 1 + std::fmod(std::round(wanted - turned) + 1079, 360)}};
      },
      std::max(1.0, settings.amplitude / 12));
}

void draw_circle(const Scene& scene, Canvas& canvas, Vec2 centre) {
  const Enemy& enemy = scene.state.enemies[0];
  const double radius = enemy.amplitude;
  const Vec2 point = on_circle(scene, centre, radius, enemy.angle_deg);
  const bool roomy = canvas.role() == Canvas::Role::full;
  canvas.fill_circle(centre, radius, "amplitude", 0.07);
  canvas.circle(centre, radius, {"amplitude", 1.5, false, 0.7});
  canvas.line(centre, point, {"amplitude"});
  canvas.line(point, {enemy.x, point.y}, {"height", 1.5, true});
  if (canvas.shows("stops") && roomy) draw_stops(scene, canvas, centre);
  if (canvas.shows("height")) {
    canvas.line({point.x, centre.y}, point, {"height", 3});
    canvas.label({point.x, (centre.y + point.y) / 2},
                 canvas.tr("label.height", {canvas.value_text("height", 0)}), "height",
                 point.x < centre.x ? Side::left : Side::right);
  }
  if (canvas.shows("angle")) {
    canvas.arc(centre, std::min(radius * 0.4, 30.0), 0, enemy.angle_deg, {"angle_deg", 2.5});
    canvas.label(centre - Vec2{0, std::min(radius * 0.4, 30.0)}, canvas.value_text("angle_deg"),
                 "angle_deg");
  }
  if (canvas.shows("radians")) {
    canvas.arc(centre, radius, 0, enemy.angle_deg, {"theta", 4});
    canvas.label(on_circle(scene, centre, radius, enemy.angle_deg / 2),
                 "θ = " + canvas.value_text("theta", 2), "theta", Side::below);
  }
  if (canvas.shows("formation")) {
    for (std::size_t i = 1; i < static_cast<std::size_t>(scene.settings.enemies); ++i) {
      canvas.dot(on_circle(scene, centre, radius, scene.state.enemies[i].angle_deg), "phase_gap",
                 4);
    }
    if (scene.settings.enemies > 1) {
      canvas.arc(centre, radius, enemy.angle_deg - scene.settings.phase_gap, enemy.angle_deg,
                 {"phase_gap", 4});
    }
  }
  if (canvas.shows("period") && roomy) {
    canvas.arc(centre, radius, enemy.angle_deg, enemy.angle_deg + enemy.angular_speed,
               {"angular_speed", 9});
    canvas.label(centre + Vec2{0, radius + canvas.pixels(4)},
                 canvas.tr("label.period", {canvas.value_text("period")}), "period", Side::below);
  }
  canvas.dot(point, "angle_deg", 6);
  draw_circle_handles(scene, canvas, centre);
}

// The amplitude and the base line, with a handle each, at the right-hand edge.
void draw_sizes(const Scene& scene, Canvas& canvas) {
  const Settings& settings = scene.settings;
  const Rect view = canvas.visible();
  const Vec2 base = {view.right() - canvas.pixels(26), settings.base_y};
  const bool show_base = canvas.shows("base");
  canvas.line({view.x, base.y}, {view.right(), base.y},
              show_base ? ui::Pen{"base_y", 1.5} : ui::Pen{Tone::line, 1});
  if (canvas.role() != Canvas::Role::full) return;
  if (show_base) {
    const Vec2 knob = {view.x + canvas.pixels(18), base.y};
    canvas.handle("base", knob, "base_y", [](Vec2 to) -> Changes { return {{"base_y", to.y}}; });
    canvas.label(base, canvas.tr("label.base", {canvas.value_text("base_y")}), "base_y",
                 Side::below);
  }
  if (!canvas.shows("amplitude")) return;
  const Vec2 top = base - Vec2{0, settings.amplitude};
  canvas.line({view.x, top.y}, {view.right(), top.y}, {"amplitude", 1, true, 0.35});
  canvas.measure(base, top, {"amplitude"});
  canvas.handle("amplitude", top, "amplitude", [base](Vec2 to) -> Changes {
    return {{"amplitude", base.y - to.y}};
  });
  canvas.label(top - Vec2{0, canvas.pixels(4)}, "r = " + canvas.value_text("amplitude"),
               "amplitude");
}

// One whole wave, from the enemy back to the last place where it was at the same angle.
void draw_wavelength(const Scene& scene, Canvas& canvas) {
  const Enemy& enemy = scene.state.enemies[0];
  const double ticks = scene.code.call<period>(enemy.angular_speed);
  const double length = scene.code.call<wavelength>(scene.settings.speed, enemy.angular_speed);
  const Vec2 from = {enemy.x, enemy.base_y + enemy.amplitude + canvas.pixels(26)};
  const Vec2 to = from + Vec2{length, 0};
  const double y =
      intended(scene.code).call<zigzag_y>(enemy.base_y, enemy.amplitude, enemy.angle_deg);
  for (const Vec2 end : {from, to}) canvas.line(end, {end.x, y}, {"wavelength", 1, true, 0.6});
  canvas.dot({to.x, y}, "wavelength");
  canvas.measure(from, to, {"wavelength"});
  canvas.handle(
      "wavelength", to, "wavelength",
      [length, ticks, to](Vec2 dragged) -> Changes {
        return {{"speed", (length + dragged.x - to.x) / ticks}};
      },
      ticks / 10);
  canvas.label({std::min(from.x + length / 2, canvas.visible().right()), from.y},
               canvas.tr("label.wavelength", {canvas.value_text("wavelength")}), "wavelength",
               Side::below);
}

void draw_enemies(const Scene& scene, Canvas& canvas) {
  const int cell = scene.state.ticks / 6 % 4;
  for (auto i = static_cast<std::size_t>(scene.settings.enemies); i-- > 0;) {
    const Enemy& enemy = scene.state.enemies[i];
    canvas.sprite("moth", cell, {enemy.x, enemy.y}, {.leftward = true});
  }
  const Enemy& leader = scene.state.enemies[0];
  const Rect view = canvas.visible();
  const double y =
      std::clamp(leader.y, view.y + canvas.pixels(8), view.bottom() - canvas.pixels(8));
  if (y != leader.y) {
    const double away = leader.y > y ? 1 : -1;
    const ui::Ink ink = scene.code.has_versions() ? ui::Ink("y") : Tone::bad;
    canvas.arrow({leader.x, y - away * canvas.pixels(26)}, {leader.x, y}, {ink, 3});
  }
  if (y != leader.y || canvas.shows("base")) {
    canvas.label({leader.x + 20, y}, "y = " + canvas.value_text("y", 0), "y", Side::right);
  }
}

}  // namespace

void draw(const Scene& scene, Canvas& canvas) {
  const Vec2 centre = aim_camera(scene, canvas);
  canvas.grid();
  if (canvas.role() != Canvas::Role::ghost) {
    draw_sizes(scene, canvas);
    if (canvas.shows("wave")) draw_wave(scene, canvas, centre.x + scene.settings.amplitude + 20);
    draw_circle(scene, canvas, centre);
    if (canvas.shows("wavelength")) draw_wavelength(scene, canvas);
  }
  draw_trail(canvas);
  draw_enemies(scene, canvas);
}

void plot(const Scene& scene, ui::Plots& plots) {
  const Enemy& enemy = scene.state.enemies[0];
  if (plots.shows("sine_plot")) {
    // Downwards, as on the screen.
    Canvas& canvas = plots.plot("plot.sine", {0, 360, {0, 90, 180, 270, 360}, "plot.degrees"},
                                {1.1, -1.1, {-1, 0, 1}});
    std::vector<Vec2> curve;
    for (int degrees = 0; degrees <= 360; degrees += 5) {
      curve.push_back({1.0 * degrees, scene.code.call<circle_height>(1, degrees)});
    }
    const Vec2 now = {enemy.angle_deg, scene.code.call<circle_height>(1, enemy.angle_deg)};
    canvas.polyline(curve, {Tone::muted, 1.5});
    canvas.line({0, 0}, {now.x, 0}, {"angle_deg", 3});
    canvas.line({now.x, 0}, now, {"height", 3});
    canvas.dot(now, "angle_deg", 5);
    canvas.label(now, pretty_number(now.y), "height", now.y > 0 ? Side::right : Side::left);
  }
  if (plots.shows("time_plot")) {
    const double base = enemy.base_y;
    const double beyond = wave_reach(scene) - std::abs(base - world_height / 2);
    const double reach = std::max(scene.code.has_versions() ? beyond : enemy.amplitude, 10.0);
    Canvas& canvas = plots.over_time(
        "plot.y", {base + 1.2 * reach, base - 1.2 * reach, {base, base - reach, base + reach}},
        100);
    canvas.trace("y", {"y", 1.5});
  }
}

}  // namespace shmup::zigzag
