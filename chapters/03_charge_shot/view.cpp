// Chapter 3's picture: a lane in which the ship flies, with the step's panels stacked above it.
#include "chapters/03_charge_shot/view.h"

#include <algorithm>
#include <cmath>

#include "common/math/plane.h"
#include "common/ui/plots.h"

namespace shmup::charge_shot {
namespace {

using ui::Canvas;
using ui::Side;
using ui::TextSize;
using ui::Tone;

constexpr int shot_cells = 5;

struct Panel {
  const char* overlay;
  double share;  // of the scene's height
  void (*draw)(const Scene&, Canvas&, Rect);
};

std::vector<Panel> panels_shown(const Canvas& canvas) {
  const bool shared = canvas.shows("meter");
  const double slots_share = shared && canvas.role() != Canvas::Role::half ? 0.43 : 0.56;
  std::vector<Panel> panels = {{"button", shared ? 0.36 : 0.48, draw_button_panel},
                               {"meter", 0.18, draw_meter_panel},
                               {"stairs", 0.7, draw_stairs_panel},
                               {"slots", slots_share, draw_slots_panel}};
  std::erase_if(panels, [&](const Panel& panel) { return !canvas.shows(panel.overlay); });
  return panels;
}

// The lane is not as tall as the world, so it scrolls to keep the ship in view. Returns the lane.
Rect aim_camera(const Scene& scene, Canvas& canvas, double lane_share) {
  const bool close = canvas.role() == Canvas::Role::thumbnail;
  const double width = close ? 400 : world_width + 70;
  canvas.look_at({-6, 0, width, 200});
  const double height = canvas.visible().h;
  const double hidden = world_height - height * lane_share;
  const double progress = (scene.state.ship_y - ship_half) / (world_height - 2 * ship_half);
  canvas.look_at({-6, hidden * progress - height * (1 - lane_share), width, height});
  const Rect view = canvas.visible();
  return {view.x, view.bottom() - view.h * lane_share, view.w, view.h * lane_share};
}

// Sparks are drawn into the nose, where the shot that letting go would fire is growing.
void draw_charging(const Scene& scene, Canvas& canvas) {
  const State& state = scene.state;
  if (scene.settings.trigger != Trigger::charge ||
      scene.code.call<meter_ms>(state, scene.settings) == 0)
    return;
  const int level = scene.code.call<meter_level>(state, scene.settings);
  const Vec2 at = {state.ship_x + ship_half + shot_half, state.ship_y};
  const int sparks_age = canvas.reduced_motion() ? 0 : state.charge.held_ticks;
  for (int spark = 0; spark < 7; ++spark) {
    const double left = 1 - (sparks_age + 3 * spark) % 20 / 20.0;
    const Vec2 away = {std::cos(2.4 * spark), std::sin(2.4 * spark)};
    canvas.line(at + away * (12 + 22 * left), at + away * (16 + 26 * left),
                {"held_ms", 2, false, 1 - 0.8 * left});
  }
  draw_shot(scene, canvas, level, Rect::around(at, Vec2{2, 2} * shot_half), 0.85);
  const bool exists = level_exists(scene, level);
  if (!canvas.shows("power")) return;
  canvas.label(at + Vec2{shot_half + 12, 0}, canvas.tr("label.level", {std::to_string(level)}),
               exists ? ui::Ink("level") : Tone::bad, Side::right);
}

void draw_ship(const Scene& scene, Canvas& canvas) {
  const Vec2 ship = {scene.state.ship_x, scene.state.ship_y};
  canvas.sprite("ship", scene.state.ticks / 5 % 4, ship);
  canvas.draggable(
      "ship", ship, Rect::around(ship, Vec2{2, 2} * ship_half),
      [](Vec2 to) -> std::vector<sim::Assignment> {
        return {{"start_x", to.x}, {"start_y", to.y}};
      },
      4);
}

// Each shot carries its slot's index, unless a dense stream leaves no room.
void draw_flying_shots(const Scene& scene, Canvas& canvas, Rect lane) {
  std::vector<Rect> tags;
  for (std::size_t slot = 0; slot < scene.state.shots.size(); ++slot) {
    const Shot& shot = scene.state.shots[slot];
    const Vec2 at = {shot.x, shot.y};
    if (!shot.in_use || shot.y < lane.y - shot_half) continue;
    draw_shot(scene, canvas, shot.power, Rect::around(at, Vec2{2, 2} * shot_half));
    if (!canvas.shows("slots") || canvas.role() == Canvas::Role::thumbnail) continue;
    const bool large = shot.power > 2 || canvas.shows("tail");
    const double lift = (large ? shot_half : shot_half / 2) + canvas.pixels(9);
    const Rect tag = Rect::around(at - Vec2{0, lift}, Vec2{24, 20} * layout_unit(canvas));
    const auto covers = [tag](Rect other) {
      return std::abs(other.x - tag.x) < tag.w && std::abs(other.y - tag.y) < tag.h;
    };
    if (!lane.grown(-tag.h / 2).contains(tag.centre())) continue;
    if (std::any_of(tags.begin(), tags.end(), covers)) continue;
    tags.push_back(tag);
    canvas.fill_rect(tag.grown(-canvas.pixels(1)), Tone::card, 1, 5);
    canvas.text(tag.centre(), std::to_string(slot), "slot", Side::centre, TextSize::small);
  }
}

// A shot that found no slot tumbles away from the nose, crossed out.
void draw_dropped_shots(const Scene& scene, Canvas& canvas) {
  constexpr double lifetime = 30;
  const Shot& shot = scene.tally.search.shot;
  bool any = false;
  for (const double tick : ticks_of_events(canvas, "dropped")) {
    const double age = (static_cast<double>(canvas.tick()) - tick) / lifetime;
    if (age >= 1) continue;
    const Vec2 at = {shot.x + 12 + 50 * age, shot.y + 14 + 60 * age * age};
    const ui::Pen pen = {Tone::bad, 2.5, false, 1 - age};
    draw_shot(scene, canvas, shot.power, Rect::around(at, {36, 36}), 0.6 * (1 - age));
    canvas.line(at - Vec2{8, 8}, at + Vec2{8, 8}, pen);
    canvas.line(at - Vec2{8, -8}, at + Vec2{8, -8}, pen);
    any = true;
  }
  if (!any) return;
  canvas.label({shot.x + 70, shot.y + 26}, canvas.tr("label.dropped"), Tone::bad, Side::right);
}

// Slot 0's shot is the one in the formula. Once freed, it stays as a faint picture where it ended.
void draw_tail(const Scene& scene, Canvas& canvas, Rect lane) {
  const Shot& shot = scene.state.shots[0];
  canvas.label({world_width, lane.y + canvas.pixels(11)},
               canvas.tr("label.edge", {pretty_number(world_width)}), Tone::muted, Side::left);
  if (scene.tally.fired == 0 || shot.y < lane.y) return;
  const Rect box = Rect::around({shot.x, shot.y}, Vec2{2, 2} * shot_half);
  if (!shot.in_use) draw_shot(scene, canvas, shot.power, box, 0.3);
  canvas.rect(box, {Tone::muted, 1, !shot.in_use});
  canvas.line({box.x, box.y - 6}, {box.x, box.bottom() + 10}, {"tail", 3});
  canvas.dot(box.centre(), "shot_x", 3);
  canvas.label({box.x, box.bottom() + 6}, canvas.tr("label.tail", {pretty_number(box.x, 1)}),
               "tail", Side::below);
}

void draw_distance(const Scene& scene, Canvas& canvas, Rect lane) {
  const double y = lane.y + canvas.pixels(12);
  const Vec2 from = {scene.state.ship_x + ship_half, y};
  const Vec2 to = {world_width + shot_half, y};
  canvas.measure(from, to, {"distance", 1.5});
  canvas.label((from + to) / 2, canvas.tr("label.distance", {canvas.value_text("distance")}),
               "distance", Side::centre);
}

void draw_lane(const Scene& scene, Canvas& canvas, Rect lane) {
  canvas.stars({-0.6 * scene.state.ticks, -lane.y});
  canvas.shade_outside(whole_world);
  draw_flying_shots(scene, canvas, lane);
  draw_ship(scene, canvas);
  draw_charging(scene, canvas);
  if (canvas.role() == Canvas::Role::ghost) return;
  draw_dropped_shots(scene, canvas);
  if (canvas.shows("tail")) draw_tail(scene, canvas, lane);
  if (canvas.shows("distance")) draw_distance(scene, canvas, lane);
}

void plot_slots_in_use(const Scene& scene, ui::Plots& plots) {
  const double pool_size = scene.settings.pool_size;
  Canvas& canvas = plots.over_time("plot.in_use", {0, pool_size * 1.1, {0, pool_size}}, 90);
  const Rect view = canvas.visible();
  canvas.line({view.x, pool_size}, {view.right(), pool_size}, {"pool_size", 1.5, true});
  canvas.trace("active_shots", {"in_use"});
}

}  // namespace

bool level_exists(const Scene& scene, int level) {
  return scene.code.has_versions() || (level >= 1 && level <= scene.settings.levels);
}

// The sheet has five pictures. Each level past those adds one more orbiting bullet.
void draw_shot(const Scene& scene, Canvas& canvas, int level, Rect square, double alpha) {
  if (!level_exists(scene, level)) {
    const Rect frame = square.grown(-square.w / 8);
    canvas.rect(frame, {Tone::bad, 1.5, true, alpha});
    canvas.line(frame.top_left(), frame.bottom_right(), {Tone::bad, 1.5, false, alpha});
    return;
  }
  constexpr int highest_pictured = 25;
  level = std::clamp(level, 1, highest_pictured);
  const int orbiting = std::max(0, level - shot_cells);
  const double scale = square.w / shot_half;
  canvas.sprite("shot", std::min(level, shot_cells) - 1, square.centre(),
                {orbiting > 0 ? 0.7 * scale : scale, 0, alpha});
  for (int i = 0; i < orbiting; ++i) {
    const double theta = 2 * pi * i / orbiting + scene.state.ticks / 10.0;
    const Vec2 at = square.centre() + Vec2{std::cos(theta), std::sin(theta)} * (0.36 * square.w);
    canvas.sprite("bullet", orbiting % 4, at, {0.85 * scale, 0, alpha});
  }
}

double layout_unit(const Canvas& canvas) {
  const bool tall = canvas.visible().h >= canvas.pixels(559) && canvas.role() != Canvas::Role::half;
  return canvas.pixels(tall ? 1.25 : 1);
}

std::vector<double> ticks_of_events(const Canvas& canvas, std::string_view counter) {
  const std::vector<Vec2> counts = canvas.history(counter);
  std::vector<double> ticks;
  for (std::size_t i = 1; i < counts.size(); ++i) {
    if (counts[i].y > counts[i - 1].y) ticks.push_back(counts[i].x);
  }
  return ticks;
}

void draw(const Scene& scene, Canvas& canvas) {
  canvas.steer_by({.longer_diagonals = true});
  const std::vector<Panel> panels = panels_shown(canvas);
  double lane_share = 1;
  for (const Panel& panel : panels) lane_share -= panel.share;
  const Rect lane = aim_camera(scene, canvas, lane_share);
  draw_lane(scene, canvas, lane);
  if (canvas.role() == Canvas::Role::ghost) return;

  const Rect view = canvas.visible();
  const double margin = canvas.pixels(12);
  double y = view.y;
  canvas.fill_rect({view.x, y, view.w, lane.y - y}, Tone::scene, 1);
  for (const Panel& panel : panels) {
    panel.draw(scene, canvas, {view.x + margin, y, view.w - 2 * margin, view.h * panel.share});
    y += view.h * panel.share;
    canvas.line({view.x, y}, {view.right(), y}, {Tone::line, 1});
  }
}

void plot(const Scene& scene, ui::Plots& plots) {
  if (plots.shows("cases")) plot_button_cases(scene, plots);
  if (plots.shows("stairs_plot")) plot_stairs(scene, plots);
  if (plots.shows("slots_plot")) plot_slots_in_use(scene, plots);
  if (plots.shows("held_plot")) {
    plots.over_time("plot.held", {0, 120, {0, 60, 120}}, 130).trace("held_ticks", {"held_ticks"});
  }
  if (plots.shows("level_plot")) {
    const double levels = scene.settings.levels;
    plots.over_time("plot.level", {0, levels + 3, {1, levels}}, 120).trace("level", {"level"});
  }
}

}  // namespace shmup::charge_shot
