// Chapter 8's diagrams: a volley's rays, a stack's speeds, a spiral's dial and the gap.
#include <algorithm>
#include <cmath>

#include "chapters/06_movement/logic.h"
#include "chapters/07_aiming/logic.h"
#include "chapters/08_patterns/chapter.h"
#include "common/math/world.h"
#include "common/ui/canvas.h"

namespace shmup::patterns {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;
using Changes = std::vector<sim::Assignment>;

constexpr std::size_t most_numbered_rays = 24;

Vec2 out_from(Vec2 centre, double length, double angle_deg) {
  return centre + aiming::velocity(length, angle_deg);
}

double bearing(Vec2 from, Vec2 to) {
  return aiming::aim_deg(from.x, from.y, to.x, to.y);
}

std::size_t nearest_ray(const Angles& angles, double to_deg) {
  const auto nearest = std::min_element(angles.begin(), angles.end(), [&](double a, double b) {
    return std::abs(aiming::wrap_deg(a - to_deg)) < std::abs(aiming::wrap_deg(b - to_deg));
  });
  return static_cast<std::size_t>(nearest - angles.begin());
}

Angles right_angles_of(const Scene& scene) {
  return scene.code.has_versions() ? angles_of(scene)
                                   : volley_angles(base_of(scene), scene.settings);
}

// As long as will keep every ray, and the number at its end, in the picture.
double ray_length(const Scene& scene) {
  const Vec2 gun = gun_of(scene);
  const Rect room = arena.grown(-36);
  double length = scene.settings.shape == Shape::ring ? 140 : 240;
  for (const double angle : right_angles_of(scene)) {
    while (length > 80 && !room.contains(out_from(gun, length, angle))) length -= 2;
  }
  return length;
}

void draw_rays(const Scene& scene, Canvas& canvas, double length) {
  const Vec2 gun = gun_of(scene);
  const Angles angles = angles_of(scene);
  const double spacing = length * step_of(scene) * pi / 180;
  const bool numbered = angles.size() <= most_numbered_rays && spacing > canvas.pixels(17);
  for (std::size_t i = 0; i < angles.size(); ++i) {
    canvas.line(gun, out_from(gun, length, angles[i]), {"count", 1.2, false, 0.55});
    if (!numbered) continue;
    // Counting the bullets starts at 1; their indexes start at 0.
    const bool indexed = canvas.shows("picked");
    canvas.label(out_from(gun, length + canvas.pixels(19), angles[i]),
                 std::to_string(indexed ? i : i + 1), indexed ? "index" : "count", Side::centre);
  }
}

// Joins up each volley, which the eye would otherwise read as parts of spokes.
void draw_fronts(const Scene& scene, Canvas& canvas) {
  const Vec2 gun = gun_of(scene);
  for (const Bullet& bullet : scene.state.bullets) {
    if (!bullet.in_use || bullet.index != 0) continue;
    const Vec2 way = bullet.position - gun;
    canvas.circle(gun, movement::vector_length(way.x, way.y), {"volley", 1, false, 0.3});
  }
}

// Where the bullets ought to go, for comparing with the learner's formula.
void draw_targets(const Scene& scene, Canvas& canvas, double length) {
  const Vec2 gun = gun_of(scene);
  const Angles right = right_angles_of(scene);
  for (const double angle : right) {
    canvas.circle(out_from(gun, length, angle), canvas.pixels(8), {Tone::text, 1.2, false, 0.8});
  }
  const double wanted = nearest_element(right, picked_of(scene));
  const double off_deg =
      aiming::wrap_deg(wanted - nearest_element(angles_of(scene), picked_of(scene)));
  if (!(std::abs(off_deg) > formula::tolerance)) return;
  canvas.line(gun, out_from(gun, length, wanted), {Tone::text, 2, true});
  canvas.label(out_from(gun, length * 0.8, wanted),
               canvas.tr("label.wanted", {pretty_number(wanted)}), Tone::text);
}

void draw_step(const Scene& scene, Canvas& canvas, double length) {
  const Angles angles = right_angles_of(scene);
  if (angles.size() < 2 || canvas.role() != Canvas::Role::full) return;
  const Vec2 gun = gun_of(scene);
  const double radius = length * 0.72;
  canvas.arc(gun, radius, angles[0], angles[1], {"step_deg", 4});
  const double between = (angles[0] + angles[1]) / 2;
  canvas.label(out_from(gun, radius + canvas.pixels(20), between), canvas.value_text("step_deg"),
               "step_deg", Side::centre);
  const double base = base_of(scene);
  const bool ring = scene.settings.shape == Shape::ring;
  const double steps_out =
      ring ? 1 : intended(scene.code).call<fan_deg>(0, 1, 0, scene.settings.count);
  canvas.handle(
      "step", out_from(gun, radius, angles[ring ? 1 : 0]), "step_deg",
      [gun, base, ring, steps_out](Vec2 to) -> Changes {
        const double step = aiming::wrap_deg(bearing(gun, to) - base) / steps_out;
        if (ring) return {{"count", 360 / std::max(std::abs(step), 1.0)}};
        return {{"fan_step", step}};
      },
      6);
}

void draw_base(const Scene& scene, Canvas& canvas, double length) {
  const Vec2 gun = gun_of(scene);
  const double base = base_of(scene);
  if (scene.settings.aimed) {
    canvas.line(gun, scene.state.ship, {"base_deg", 2, true});
    return;
  }
  const bool fan = scene.settings.shape == Shape::fan;
  const Vec2 knob = out_from(gun, length * (fan ? 0.88 : 0.72), base);
  canvas.line(gun, out_from(gun, length, base), {"base_deg", 2, true});
  if (canvas.role() != Canvas::Role::full) return;
  canvas.handle(
      "base", knob, "base_deg",
      [gun](Vec2 to) -> Changes {
        return {{"start_deg", std::fmod(bearing(gun, to) + 360, 360)}};
      },
      3);
  canvas.label(knob, canvas.tr("label.base", {canvas.value_text("base_deg")}), "base_deg",
               fan ? Side::right : Side::above);
  if (!fan) return;
  canvas.label(
      out_from(gun, length + canvas.pixels(42), base),
      canvas.tr(
          "label.middle",
          {pretty_number(-intended(scene.code).call<fan_deg>(0, 1, 0, scene.settings.count))}),
      "middle", Side::centre);
}

// The bullet that the formula panel is working out.
void draw_picked(const Scene& scene, Canvas& canvas, double length) {
  if (canvas.role() != Canvas::Role::full) return;
  const Vec2 gun = gun_of(scene);
  const double angle = nearest_element(angles_of(scene), picked_of(scene));
  const Vec2 tip = out_from(gun, length, angle);
  canvas.line(gun, gun + Vec2{60, 0}, {Tone::muted, 1});
  canvas.arc(gun, 40, 0, angle, {"angle_deg", 3});
  canvas.line(gun, tip, {"angle_deg", 2.5});
  canvas.label(out_from(gun, length * 0.55, angle), canvas.value_text("angle_deg", 2), "angle_deg",
               Side::centre);
  canvas.handle(
      "picked", tip, "index",
      [gun, angles = right_angles_of(scene)](Vec2 to) -> Changes {
        return {{"picked", static_cast<double>(nearest_ray(angles, bearing(gun, to)))}};
      },
      std::clamp(length * step_of(scene) * pi / 180, 1.0, 2 * length));
}

// Each layer's arrow is as long as one second of its flight.
void draw_stack(const Scene& scene, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const Vec2 gun = gun_of(scene);
  const auto reach = [&](int layer) {
    return ticks_per_second *
           scene.code.call<stack_speed>(settings.speed, settings.speed_step, layer);
  };
  const double pitch = std::max(26.0, canvas.pixels(18));
  const double top = 210 - 2 * (pitch - 26);
  canvas.label({gun.x, top - 0.9 * pitch}, canvas.tr("label.one_second"), Tone::muted, Side::right);
  for (int layer = 0; layer < settings.layers; ++layer) {
    const Vec2 tail = {gun.x, top + pitch * layer};
    const Vec2 tip = tail + Vec2{reach(layer), 0};
    canvas.line(tip, {tip.x, gun.y}, {Tone::muted, 1, true, 0.6});
    canvas.line(tail, tail + Vec2{reach(0), 0}, {"speed", 4});
    for (int extra = 0; extra < layer; ++extra) {
      canvas.measure(tail + Vec2{reach(extra), 0}, tail + Vec2{reach(extra + 1), 0},
                     {"speed_step", 3});
    }
    canvas.label(tail, std::to_string(layer), "layer", Side::left);
    canvas.label(tip + Vec2{6, 0},
                 canvas.tr("unit.px/tick", {pretty_number(reach(layer) / ticks_per_second)}),
                 "layer_speed", Side::right);
    if (layer != 0 && layer != settings.layers - 1) continue;
    const char* key = layer == 0 ? "speed" : "speed_step";
    canvas.handle(
        key, tip, key,
        [key, layer, tail, slowest = settings.speed](Vec2 to) -> Changes {
          const double speed = (to.x - tail.x) / ticks_per_second;
          return {{key, layer == 0 ? speed : (speed - slowest) / layer}};
        },
        layer == 0 ? 6 : 3 * layer);
  }
}

// The first few volleys' directions stand still, while the base angle sweeps round.
void draw_dial(const Scene& scene, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const Vec2 gun = gun_of(scene);
  const double radius = 140;
  const double first = scene.code.call<spiral_deg>(settings.start_deg, settings.twist_deg, 0);
  canvas.circle(gun, radius, {Tone::muted, 1, false, 0.5});
  for (int volley = 0; volley < 4; ++volley) {
    const double angle =
        scene.code.call<spiral_deg>(settings.start_deg, settings.twist_deg, volley);
    canvas.line(gun, out_from(gun, radius, angle),
                {volley == 0 ? "start_deg" : "volley", 1.2, true});
    canvas.label(out_from(gun, radius + canvas.pixels(20), angle), std::to_string(volley), "volley",
                 Side::centre);
  }
  canvas.arc(gun, radius, first, first + settings.twist_deg, {"twist_deg", 5});
  canvas.label(out_from(gun, radius + canvas.pixels(30), first + settings.twist_deg / 2),
               canvas.tr("label.twist", {canvas.value_text("twist_deg")}), "twist_deg",
               Side::right);
  canvas.handle(
      "twist", out_from(gun, radius, first + settings.twist_deg), "twist_deg",
      [gun, first](Vec2 to) -> Changes {
        return {{"twist_deg", aiming::wrap_deg(bearing(gun, to) - first)}};
      },
      2);
  canvas.arrow(gun, out_from(gun, 100, base_of(scene)), {"base_deg", 3.5});
}

// The gap again, upright and magnified, with the ship's hit circle in it.
void draw_close_up(const Scene& scene, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const Rect panel = {arena.right() - 190, 10, 180, arena.h - 20};
  const Vec2 centre = panel.centre() - Vec2{28, 0};
  const double gap = gap_of(scene);
  const double apart = gap + 2 * settings.bullet_radius;
  const double zoom = std::min(3.5, 190 / std::max(apart, 1.0));
  const double bullet = settings.bullet_radius * zoom;
  const double ship = settings.ship_radius * zoom;
  const Vec2 half = {0, apart / 2 * zoom};
  canvas.fill_rect(panel, Tone::card, 1, 8);
  canvas.label({panel.centre().x, panel.y}, canvas.tr("label.close_up", {pretty_number(zoom, 1)}),
               Tone::muted, Side::below);
  for (const Vec2 at : {centre - half, centre + half}) {
    canvas.fill_circle(at, bullet, "bullet_radius", 0.3);
    canvas.circle(at, bullet, {"bullet_radius"});
  }
  canvas.fill_circle(centre, ship, "ship_radius", 0.25);
  canvas.circle(centre, ship, {"ship_radius"});
  const Vec2 ruler = centre + Vec2{34, 0};
  const Vec2 edge = {0, std::max(gap, 0.0) / 2 * zoom};
  for (const Vec2 side : {edge, edge * -1})
    canvas.line(centre + side, ruler + side, {"gap", 1, true});
  canvas.measure(ruler - edge, ruler + edge, {"gap", 3});
  canvas.label(ruler, canvas.value_text("gap"), "gap", Side::right);
  for (const auto& [key, middle] :
       {std::pair{"bullet_radius", centre - half}, std::pair{"ship_radius", centre}}) {
    const bool is_ship = std::string_view(key) == "ship_radius";
    canvas.handle(
        key, middle - Vec2{is_ship ? ship : bullet, 0}, key,
        [name = key, x = middle.x, zoom](Vec2 to) -> Changes {
          return {{name, (x - to.x) / zoom}};
        },
        zoom / 2);
  }
  const bool fits = scene.code.call<ship_fits>(gap, settings.ship_radius);
  const Vec2 lamp = {panel.x + 20, panel.bottom() - 20};
  canvas.lamp(lamp, fits);
  canvas.label(lamp + Vec2{canvas.pixels(8), 0},
               canvas.tr(fits ? "ship_fits.true" : "ship_fits.false"),
               fits ? Tone::good : Tone::bad, Side::right);
}

// The two bullets that will pass on either side of the ship, when they are as far out as it is.
void draw_gap(const Scene& scene, Canvas& canvas) {
  const Vec2 gun = gun_of(scene);
  if (scene.settings.count == 1) {
    canvas.label(scene.state.ship - Vec2{0, 24}, canvas.tr("label.alone"), Tone::muted);
    return;
  }
  const double distance = distance_of(scene);
  const double step = step_of(scene);
  const Angles angles = angles_of(scene);
  const double first = angles[nearest_ray(angles, bearing(gun, scene.state.ship) - step / 2)];
  const Vec2 one = out_from(gun, distance, first);
  const Vec2 other = out_from(gun, distance, first + step);
  const Vec2 between = (one + other) / 2;
  const double radius = scene.settings.bullet_radius;
  canvas.fill_polygon(std::array{gun, one, between}, "half", 0.16);
  canvas.line(gun, between, {Tone::muted, 1, true});
  for (const Vec2 end : {one, other}) {
    canvas.line(gun, end, {"distance"});
    canvas.circle(end, radius, {"bullet_radius"});
  }
  canvas.circle(between, scene.settings.ship_radius, {"ship_radius", 1, true});
  const Vec2 ship = scene.state.ship;
  const bool in_the_way = std::any_of(angles.begin(), angles.end(), [&](double angle) {
    const Vec2 apart = out_from(gun, distance, angle) - ship;
    return movement::vector_length(apart.x, apart.y) <= radius + scene.settings.ship_radius;
  });
  if (in_the_way && scene.code.call<ship_fits>(gap_of(scene), scene.settings.ship_radius)) {
    canvas.label(ship + Vec2{0, 24}, canvas.tr("label.not_in_gap"), Tone::bad, Side::below);
  }
  const double across = bearing(one, other);
  if (gap_of(scene) > 0) {
    canvas.measure(out_from(one, radius, across), out_from(other, -radius, across), {"gap", 3});
  }
  canvas.arc(gun, distance * 0.4, first, first + step, {"step_deg", 4});
  canvas.label(out_from(gun, distance * 0.4, first + step), canvas.value_text("step_deg"),
               "step_deg", Side::below);
  canvas.label(out_from(gun, distance * 0.6, first) - Vec2{0, 6},
               canvas.tr("label.distance", {canvas.value_text("distance", 0)}), "distance");
  draw_close_up(scene, canvas);
}

}  // namespace

void draw_diagrams(const Scene& scene, Canvas& canvas) {
  const double length = ray_length(scene);
  if (canvas.shows("fronts")) draw_fronts(scene, canvas);
  if (canvas.shows("rays")) draw_rays(scene, canvas, length);
  if (canvas.shows("lanes")) {
    for (const double angle : angles_of(scene)) {
      canvas.line(gun_of(scene), out_from(gun_of(scene), 800, angle), {"count", 1.2, false, 0.45});
    }
  }
  if (canvas.shows("targets")) draw_targets(scene, canvas, length);
  if (canvas.shows("step")) draw_step(scene, canvas, length);
  if (canvas.shows("base")) draw_base(scene, canvas, length);
  if (canvas.shows("picked")) draw_picked(scene, canvas, length);
  if (canvas.shows("stack")) draw_stack(scene, canvas);
  if (canvas.shows("dial")) draw_dial(scene, canvas);
  if (canvas.shows("gap")) draw_gap(scene, canvas);
}

}  // namespace shmup::patterns
