// The look inside: hitboxes, pool slots, and the formula behind any object or any hit.
#include <algorithm>

#include "chapters/06_movement/logic.h"
#include "chapters/13_game/overheard.h"
#include "common/math/plane.h"
#include "common/ui/canvas.h"

namespace shmup::game {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;

struct Slot {
  std::string pool;  // empty when nothing is picked
  std::size_t index = 0;
  bool operator==(const Slot&) const = default;
};

// What the learner has picked. A pick made on a tick wins over that tick's hit.
struct Pick {
  Slot slot;
  long long tick = -1;
};

struct Thing {
  Slot slot;
  const char* name;
  ui::Ink ink;
  Vec2 at;
  double radius = 0;
  bool boxy = false;
  FormulaCall motion;  // an enemy's or a bullet's is found only once it is picked
};

Thing enemy_thing(const Scene& scene, std::size_t index) {
  const Enemy& enemy = scene.state.enemies[index];
  const Breed breed = scene.code.call<breed_of>(enemy.kind);
  return {{"enemies", index}, name_of(enemy.kind), "enemies", enemy.at, breed.radius, breed.boxy};
}

std::vector<Thing> things_of(const Scene& scene) {
  const State& state = scene.state;
  const Settings& settings = scene.settings;
  const Vec2 way = scene.code.call<movement::direction>(scene.before.input);
  std::vector<Thing> things = {{{"ship"},
                                "ship",
                                "ship_radius",
                                state.ship,
                                settings.ship_radius,
                                false,
                                {"step_x", {way.x, way.y, settings.ship_speed}}}};
  for (std::size_t i = 0; i < state.enemies.size(); ++i) {
    if (state.enemies[i].in_use) things.push_back(enemy_thing(scene, i));
  }
  for (std::size_t i = 0; i < state.shots.size(); ++i) {
    const Shot& shot = state.shots[i];
    if (!shot.in_use) continue;
    things.push_back({{"shots", i},
                      "shot",
                      "shots",
                      {shot.x, shot.y},
                      scene.code.call<shot_radius>(shot.power),
                      false,
                      {"next_x", {shot.x, shot_speed}}});
  }
  for (std::size_t i = 0; i < state.bullets.size(); ++i) {
    const Bullet& bullet = state.bullets[i];
    if (!bullet.in_use) continue;
    things.push_back(
        {{"bullets", i}, "bullet", "bullet_radius", bullet.at, settings.bullet_radius});
  }
  std::erase_if(things, [](const Thing& thing) { return !whole_world.contains(thing.at); });
  return things;
}

void draw_hitbox(Canvas& canvas, const Thing& thing, double width) {
  if (thing.boxy) {
    canvas.rect(Rect::around(thing.at, Vec2{2, 2} * thing.radius), {thing.ink, width});
  } else {
    canvas.circle(thing.at, thing.radius, {thing.ink, width});
  }
}

Slot slot_under(const std::vector<Thing>& things, Vec2 point, double slack) {
  Slot nearest;
  for (const Thing& thing : things) {
    // A small thing in front of a large one is the harder to hit, so it comes first.
    const double gap =
        std::max(length_of(thing.at - point) - thing.radius, 0.0) + thing.radius / 100;
    if (gap >= slack) continue;
    slack = gap;
    nearest = thing.slot;
  }
  return nearest;
}

std::optional<FormulaCall> motion_of(const Scene& scene, const Thing& thing) {
  if (thing.slot.pool == "enemies")
    return moving_formula(scene, scene.state.enemies[thing.slot.index]);
  if (thing.slot.pool != "bullets") return thing.motion;
  const Vec2 velocity = scene.state.bullets[thing.slot.index].velocity;
  return FormulaCall{"velocity_x",
                     {length_of(velocity), aiming::aim_deg(0, 0, velocity.x, velocity.y)}};
}

void draw_picked(const Scene& scene, Canvas& canvas, const Thing& thing) {
  draw_hitbox(canvas, thing, 2.5);
  canvas.rect(Rect::around(thing.at, Vec2{2, 2} * (thing.radius + canvas.pixels(7))),
              {Tone::text, 1, true});
  const std::string size = pretty_number(thing.boxy ? 2 * thing.radius : thing.radius);
  std::string words =
      canvas.tr(thing.name) + " · " + canvas.tr(thing.boxy ? "xray.box" : "xray.circle", {size});
  if (thing.slot.pool != "ship")
    words = thing.slot.pool + "[" + std::to_string(thing.slot.index) + "] · " + words;
  const std::optional<FormulaCall> motion = motion_of(scene, thing);
  if (!motion) words += "\n" + canvas.tr("xray.own_motion");
  canvas.label(thing.at + Vec2{0, thing.radius + canvas.pixels(6)}, words, thing.ink, Side::below);
  if (!motion) return;
  // Flying straight has no step of its own: chapter 3 teaches it where a shot leaves the screen.
  canvas.explain(motion->formula, motion->numbers, motion->formula == "next_x" ? "shot_gone" : "");
}

// Circles of a few pixels are too small to judge by eye, so they are drawn again, enlarged.
void draw_close_up(Canvas& canvas, const std::vector<double>& numbers, Tone tone) {
  constexpr double lens_radius = 62;
  const Vec2 ship = {numbers[0], numbers[1]};
  const Vec2 apart = Vec2{numbers[3], numbers[4]} - ship;
  const double span = length_of(apart) / 2 + std::max(numbers[2], numbers[5]);
  const double zoom = 0.85 * lens_radius / span;
  if (zoom < 1.5) return;
  const double side = ship.x < world_width / 2 ? 1 : -1;
  const Vec2 lens = {ship.x + 140 * side, std::clamp(ship.y + 70, 140.0, world_height - 70.0)};
  const Vec2 way = (lens - ship) * (1 / length_of(lens - ship));
  canvas.line(ship + way * 44, lens - way * lens_radius, {tone, 1, true});
  canvas.fill_circle(lens, lens_radius, Tone::card, 1);
  canvas.circle(lens, lens_radius, {tone, 1.5});
  const auto draw_circle = [&](Vec2 at, double radius, ui::Ink ink) {
    canvas.fill_circle(at, radius * zoom, ink, 0.3);
    canvas.circle(at, radius * zoom, {ink, 2});
    canvas.dot(at, ink, 2);
  };
  draw_circle(lens - apart * (zoom / 2), numbers[2], "ship_radius");
  draw_circle(lens + apart * (zoom / 2), numbers[5], "bullet_radius");
}

void draw_contact(Canvas& canvas, const FormulaCall& test, sim::Mark outcome) {
  const std::vector<double>& n = test.numbers;
  const Vec2 ours = {n[0], n[1]};
  const Tone tone = outcome == sim::Mark::ship_hit ? Tone::bad : Tone::good;
  const ui::Pen pen{tone, 2.5};
  const bool circles = test.formula == "circles_hit";
  if (circles || test.formula == "circle_rect_hit") canvas.circle(ours, n[2], pen);
  if (test.formula == "rects_hit") canvas.rect({n[0], n[1], n[2], n[3]}, pen);
  if (test.formula == "sweep_time") canvas.arrow(ours, {n[2], n[3]}, pen);
  if (circles) {
    canvas.circle({n[3], n[4]}, n[5], pen);
  } else {
    canvas.rect({n.end()[-4], n.end()[-3], n.end()[-2], n.back()}, pen);
  }
  canvas.circle(ours, 44, {tone, 1, true});
  if (circles && outcome != sim::Mark::shot_hit) draw_close_up(canvas, n, tone);
  const char* words = outcome == sim::Mark::ship_hit    ? "xray.ship_hit"
                      : outcome == sim::Mark::near_miss ? "xray.near_miss"
                                                        : "xray.shot_hit";
  canvas.label(ours - Vec2{0, 44}, canvas.tr(words), tone);
  canvas.explain(test.formula, n);
}

void draw_ship_circles(const Scene& scene, Canvas& canvas) {
  const Settings& settings = scene.settings;
  const Vec2 ship = scene.state.ship;
  canvas.circle(ship, settings.ship_radius + settings.graze_margin, {"graze_margin", 1.5, true});
  if (canvas.shows("reach")) {
    const double reach = scene.code.call<graze_reach>(settings.ship_radius, settings.bullet_radius,
                                                      settings.graze_margin);
    canvas.circle(ship, reach, {"reach", 1, false, 0.7});
    canvas.label(ship + Vec2{0, reach}, canvas.tr("label.reach", {pretty_number(reach)}), "reach",
                 Side::below);
  }
  // A handle swallows clicks, and the step about X-ray asks for a click on any paused object.
  if (!canvas.shows("drag") || (canvas.paused() && !canvas.shows("reach"))) return;
  canvas.draggable(
      "ship", ship, Rect::around(ship, {36, 36}),
      [](Vec2 to) -> std::vector<sim::Assignment> {
        return {{"start_x", to.x}, {"start_y", to.y}};
      },
      2);
}

// What a step shows in the formula panel while nothing is picked. An explanation also takes over
// the code pane, so it waits for a pause and leaves the step's own listing to be read until then.
void explain_the_step(const Scene& scene, Canvas& canvas) {
  const State& state = scene.state;
  if (canvas.shows("first_shot")) {
    const Shot& shot = state.shots[0];
    if (canvas.paused()) canvas.explain("next_x", {shot.x, shot_speed});
    if (shot.in_use) canvas.label({shot.x, shot.y - 8}, "x = " + pretty_number(shot.x, 0), "shots");
  }
  if (canvas.shows("squad") && canvas.paused()) {
    const std::vector<Cue> cues = scene.code.call<timetable>();
    if (cues.empty()) return;
    waves::Wave latest = cues.front().wave;
    for (const Cue& cue : cues) {
      const int first_tick = cue.wave.first_tick;
      if (first_tick <= state.stage_tick &&
          (first_tick >= latest.first_tick || latest.first_tick > state.stage_tick))
        latest = cue.wave;
    }
    canvas.explain("enemies_due", {1.0 * state.stage_tick, 1.0 * latest.first_tick,
                                   1.0 * latest.gap, 1.0 * latest.count});
  }
}

}  // namespace

void draw_x_ray(const Scene& scene, Canvas& canvas) {
  explain_the_step(scene, canvas);
  const bool full = canvas.role() == Canvas::Role::full;
  Pick& pick = canvas.scratch<Pick>();
  const bool next = full && canvas.next_picked();
  if (!canvas.paused() && !canvas.shows("hitboxes") && !canvas.clicked() && !next &&
      pick.slot.pool.empty())
    return;

  const std::vector<Thing> things = things_of(scene);
  const auto picked = [&] {
    return std::find_if(things.begin(), things.end(),
                        [&](const Thing& thing) { return thing.slot == pick.slot; });
  };
  if (canvas.clicked())
    pick = {slot_under(things, *canvas.clicked(), canvas.pixels(14)), canvas.tick()};
  if (next && !things.empty()) {
    const bool wraps = picked() == things.end() || picked() + 1 == things.end();
    pick = {wraps ? things.front().slot : (picked() + 1)->slot, canvas.tick()};
  }
  if (full && picked() == things.end()) pick = {};

  if (canvas.paused() || canvas.shows("hitboxes")) {
    for (const Thing& thing : things) draw_hitbox(canvas, thing, 1.2);
    draw_ship_circles(scene, canvas);
  }
  if (!full) return;
  const std::optional<FormulaCall> test =
      canvas.paused() && pick.tick != canvas.tick() ? deciding_test(scene) : std::nullopt;
  if (test) {
    draw_contact(canvas, *test, scene.outcome);
  } else if (picked() != things.end()) {
    draw_picked(scene, canvas, *picked());
  }
}

}  // namespace shmup::game
