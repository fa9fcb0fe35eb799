// Chapter 6's playing field, with its walls and its gun.
#include "chapters/06_movement/view.h"

#include <algorithm>
#include <cmath>

#include "chapters/01_animation/logic.h"
#include "common/math/plane.h"

namespace shmup::movement {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;

// One tick's step is too short to see, so arrows on the field show this many.
constexpr double arrow_ticks = 16;

// Returns the last place where the ship was seen.
Vec2 draw_trail(Canvas& canvas) {
  const std::vector<Vec2> xs = canvas.history("x");
  const std::vector<Vec2> ys = canvas.history("y");
  const std::vector<Vec2> lost = canvas.history("lost");
  Vec2 last = whole_world.centre();
  for (std::size_t i = 0; i < xs.size() && lost[i].y == 0; ++i) {
    const Vec2 place = {xs[i].y, ys[i].y};
    const double freshness = 1 - static_cast<double>(xs.size() - i) / 200;
    // Every tick's dot would merge into a line.
    if (place != last && std::fmod(xs[i].x, 3) == 0) canvas.dot(place, "stride", 2, freshness);
    last = place;
  }
  return last;
}

void draw_shots(const Scene& scene, Canvas& canvas) {
  const auto count = static_cast<std::size_t>(std::clamp(scene.state.fired, 0, max_shots));
  for (std::size_t i = 0; i < count; ++i) {
    if (scene.state.shots[i].x < world_width) canvas.sprite("shot", 1, scene.state.shots[i]);
  }
}

void draw_ship(const Scene& scene, Canvas& canvas) {
  const Vec2 ship = scene.state.ship;
  canvas.sprite("ship", ship_cell(scene.state), ship);
  canvas.draggable(
      "ship", ship, Rect::around(ship, {48, 48}),
      [](Vec2 to) -> Changes {
        return {{"ship_x", to.x}, {"ship_y", to.y}};
      },
      4);
}

void draw_heading(const Scene& scene, Canvas& canvas) {
  const Vec2 ship = scene.state.ship;
  if (std::isnan(ship.x + scene.state.step.x)) return;
  const Vec2 tip = ship + scene.state.step * arrow_ticks;
  canvas.line(ship, {tip.x, ship.y}, {"vx", 3});
  canvas.line({tip.x, ship.y}, tip, {"vy", 3});
  canvas.arrow(ship, tip, {"stride", 2});
}

void draw_walls(const Scene& scene, Canvas& canvas) {
  const double margin = scene.settings.margin;
  const Rect allowed = whole_world.grown(-margin);
  if (scene.settings.walls) canvas.rect(allowed, {"margin", 1.5, true});
  if (canvas.role() != Canvas::Role::full || !canvas.shows("wall_sizes")) return;
  const Vec2 knob = {margin, 140};
  canvas.measure({0, knob.y}, knob, {"margin"});
  canvas.handle(
      "margin", knob, "margin",
      [](Vec2 to) -> Changes {
        return {{"margin", to.x}};
      },
      2);
  canvas.label(knob + Vec2{canvas.pixels(6), 0},
               canvas.tr("margin") + " " + canvas.value_text("margin"), "margin", Side::right);
  canvas.measure({0, -14}, {world_width, -14}, {"size", 1.5});
  canvas.label({world_width / 2, -14}, "size = " + canvas.value_text("size"), "size", Side::centre);
  canvas.label({world_width, 140}, "size − margin = " + pretty_number(allowed.right()), "margin",
               Side::left);
  const Vec2 wanted = scene.state.ship + scene.state.step;
  canvas.dot(wanted, "position", 3);
  canvas.label(wanted - Vec2{0, 22}, "position = " + canvas.value_text("position"), "position");
}

void draw_keys(const Scene& scene, Canvas& canvas, Vec2 centre) {
  const Input keys = scene.keys;
  const std::array<std::pair<Vec2, bool>, 4> caps = {
      {{{-1, 0}, keys.left}, {{1, 0}, keys.right}, {{0, -1}, keys.up}, {{0, 1}, keys.down}}};
  for (const auto& [way, held] : caps) {
    const Vec2 middle = centre + Vec2{way.x, std::min(way.y, 0.0)} * 56;
    canvas.fill_rect(Rect::around(middle, {50, 50}),
                     held ? ui::Ink(way.x != 0 ? "dx" : "dy") : Tone::card, 1, 5);
    canvas.arrow(middle - way * 14, middle + way * 14,
                 {held ? Tone::scene : Tone::muted, held ? 3.0 : 1.5});
  }
}

void draw_flight(const Scene& scene, Canvas& canvas) {
  const Vec2 ship = scene.state.ship;
  const Vec2 last_seen = draw_trail(canvas);
  draw_shots(scene, canvas);
  if (std::isnan(ship.x)) {
    canvas.circle(last_seen, 24, {Tone::bad, 1.5, true});
    canvas.label(last_seen + Vec2{0, 24}, "x = NaN, y = NaN", Tone::bad, Side::below);
    return;
  }
  draw_ship(scene, canvas);
  canvas.label(ship + Vec2{0, 22},
               "(" + pretty_number(ship.x, 0) + ", " + pretty_number(ship.y, 0) + ")", "new_x",
               Side::below);
}

void draw_field(const Scene& scene, Canvas& canvas) {
  const bool full = canvas.role() == Canvas::Role::full;
  const bool beside = full && canvas.shows("keys");
  const double above = full && canvas.shows("wall_sizes") ? 32 : 12;
  canvas.look_at({-14, -above, beside ? 1010.0 : 668.0, world_height + above + (full ? 44 : 12)});
  canvas.stars({-1.0 * scene.state.ticks, 0});
  if (canvas.shows("ring")) {
    canvas.fill_circle(beacon, beacon_radius, Tone::accent, 0.12);
    canvas.circle(beacon, beacon_radius, {Tone::accent, 2.5});
  }
  draw_flight(scene, canvas);
  canvas.shade_outside(whole_world);
  if (canvas.role() != Canvas::Role::ghost && canvas.shows("walls")) draw_walls(scene, canvas);
  draw_heading(scene, canvas);
  if (scene.state.fired > 0) {
    canvas.label({world_width / 2, 60},
                 canvas.tr("label.fired", {std::to_string(scene.state.fired)}), "fire_rate",
                 Side::centre);
  }
  if (!beside) return;
  const Rect paper = {670, 170, 280, 280};
  draw_keys(scene, canvas, {paper.centre().x, 90});
  if (canvas.shows("step")) {
    draw_step(scene, canvas, paper);
  } else {
    draw_direction(scene, canvas, paper);
  }
}

// The last two seconds, newest on the right: the button, the countdown, and each shot.
void draw_gun_history(const Scene& scene, Canvas& canvas, Rect chart) {
  constexpr double span = 120;
  const std::vector<Vec2> waits = canvas.history("wait");
  const std::vector<Vec2> held = canvas.history("fire_held");
  const std::vector<Vec2> fired = canvas.history("fired");
  const double first = std::max(0.0, waits.back().x - span);
  const double tick_width = chart.w / (span + 1);
  const double cooldown = scene.settings.cooldown;
  const double tallest = std::max(20.0, cooldown);
  const Rect button = {chart.x, chart.bottom() + 10, chart.w, 14};
  canvas.fill_rect(button, Tone::card, 1);
  for (std::size_t i = 1; i < waits.size(); ++i) {
    if (waits[i].x < first) continue;
    const double x = chart.x + (waits[i].x - first) * tick_width;
    const double height = chart.h * std::min(1.0, waits[i].y / tallest);
    canvas.fill_rect({x, chart.bottom() - height, tick_width * 0.7, height}, "wait", 0.75);
    if (held[i].y != 0)
      canvas.fill_rect({x, button.y, tick_width + 0.5, button.h}, Tone::accent, 1);
    if (fired[i].y > fired[i - 1].y) canvas.sprite("shot", 1, {x, chart.y - 14}, {1.5, -90});
  }
  const double level = chart.bottom() - chart.h * cooldown / tallest;
  canvas.line({chart.x, chart.bottom()}, chart.bottom_right(), {Tone::muted, 1});
  canvas.line({chart.x, level}, {chart.right(), level}, {"cooldown", 1.5, true});
  canvas.label({chart.x, level}, canvas.value_text("cooldown"), "cooldown", Side::left);
  canvas.label({chart.x, chart.bottom() - 18}, "wait = " + std::to_string(scene.state.wait), "wait",
               Side::left);
  canvas.label({chart.x, button.centre().y}, canvas.tr("fire_held"), Tone::accent, Side::left);
}

void draw_gun(const Scene& scene, Canvas& canvas) {
  const Vec2 ship = scene.state.ship;
  const bool half = canvas.role() == Canvas::Role::half;
  const Rect view = {half ? ship.x - 50 : 0, ship.y - 64, half ? 430 : world_width, 330};
  canvas.look_at(view);
  canvas.stars({-1.0 * scene.state.ticks, 0});
  draw_shots(scene, canvas);
  canvas.sprite("ship", ship_cell(scene.state), ship);
  if (canvas.role() == Canvas::Role::ghost) return;
  canvas.circle(ship, 34, {Tone::line, 1});
  canvas.arc(ship, 34, -90, -90 + 360.0 * scene.state.wait / scene.settings.cooldown, {"wait", 4});
  canvas.label({view.centre().x, ship.y - 26},
               canvas.tr("label.fired", {std::to_string(scene.state.fired)}), "fire_rate");
  const double labels = half ? 130 : 110;
  draw_gun_history(scene, canvas, {view.x + labels, ship.y + 84, view.w - labels - 16, 106});
}

}  // namespace

int ship_cell(const State& state) {
  return animation::frame_index(ticks_to_ms(state.ticks), 12, 4);
}

void draw(const Scene& scene, Canvas& canvas) {
  canvas.steer_by({scene.settings.speed, !scene.settings.normalise});
  if (scene.settings.picture == Picture::arrows) {
    draw_arrows(scene, canvas);
  } else if (scene.settings.picture == Picture::race) {
    draw_race(scene, canvas);
  } else if (canvas.shows("gun")) {
    draw_gun(scene, canvas);
  } else {
    draw_field(scene, canvas);
  }
}

}  // namespace shmup::movement
