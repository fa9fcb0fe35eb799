// The small game, with every hit circle on show and the nearest pair picked out.
#include <algorithm>

#include "chapters/01_animation/logic.h"
#include "chapters/04_circle_hits/view.h"
#include "common/math/plane.h"

namespace shmup::circle_hits {
namespace {

void draw_body(const Scene& scene, Canvas& canvas, const Body& body, const char* sheet, int cell,
               ui::Pose pose = {}) {
  const Vec2 centre = box_of(body).centre();
  if (body.alive) {
    canvas.sprite(sheet, cell, centre, pose);
  } else {
    canvas.sprite("explosion", scene.code.call<explosion_cell>(body, scene.state.ticks), centre,
                  {3});
  }
}

void draw_rim(const Scene& scene, Canvas& canvas, const Body& body, double radius,
              const char* ink) {
  if (!body.alive) return;
  canvas.circle(centre_of(scene.code.call<circle_on>(body, radius)), radius,
                {ink, 1.2, false, 0.7});
}

void draw_bodies(const Scene& scene, Canvas& canvas) {
  const State& state = scene.state;
  const long long t_ms = ticks_to_ms(state.ticks);
  for (const Enemy& enemy : state.enemies) {
    draw_body(scene, canvas, enemy.body, "spinner", animation::frame_index(t_ms, 20, 16),
              {.leftward = true});
    draw_rim(scene, canvas, enemy.body, scene.settings.enemy_radius, "r1");
  }
  for (const Body& shot : state.shots) {
    draw_body(scene, canvas, shot, "bullet", 2);
    draw_rim(scene, canvas, shot, scene.settings.shot_radius, "r0");
  }
  draw_body(scene, canvas, state.ship, "ship", animation::frame_index(t_ms, 12, 4));
  draw_rim(scene, canvas, state.ship, scene.settings.ship_radius, "r0");
}

void draw_followed_pair(const Scene& scene, Canvas& canvas) {
  const bool hit = pair_hits(scene);
  for (const Circle circle : {our_circle(scene), enemy_circle(scene)}) {
    canvas.circle(centre_of(circle), circle.r, {hit ? ui::Ink(Tone::good) : "reach", 2.5});
  }
  draw_triangle(scene, canvas, 1.5);
}

void draw_game_handles(const Scene& scene, Canvas& canvas) {
  const Body& ship = scene.state.ship;
  if (ship.alive) {
    const Rect allowed = whole_world.grown(-std::clamp(ship.size, 0.0, world_height) / 2);
    canvas.draggable(
        "ship", box_of(ship).centre(), box_of(ship),
        [allowed](Vec2 to) -> Changes {
          return {{"ship_x", std::clamp(to.x, allowed.x, allowed.right())},
                  {"ship_y", std::clamp(to.y, allowed.y, allowed.bottom())}};
        },
        4);
  }
  // In flight, knobs would only hide the action.
  if (!canvas.paused()) return;
  const char* ours = scene.pair.is_shot ? "shot_radius" : "ship_radius";
  draw_radius_handle(canvas, our_circle(scene), ours, -1);
  draw_radius_handle(canvas, enemy_circle(scene), "enemy_radius", 1);
}

void draw_score(const Scene& scene, Canvas& canvas) {
  const State& state = scene.state;
  canvas.text({8, canvas.pixels(16)}, canvas.tr("label.score", {std::to_string(state.score)}),
              Tone::text, Side::right, ui::TextSize::large);
  if (state.ship.alive) return;
  // The message keeps to the half that the crash is not in.
  const Vec2 at = {world_width / 2, state.ship.top < 216 ? 330.0 : 120.0};
  canvas.fill_rect(Rect::around(at + Vec2{0, canvas.pixels(12)}, Vec2{290, 84} * canvas.pixels(1)),
                   Tone::card, 0.85, 8);
  canvas.text(at, canvas.tr("label.over"), Tone::bad, Side::centre, ui::TextSize::huge);
  canvas.text(at + Vec2{0, canvas.pixels(38)}, canvas.tr("label.again"), Tone::text);
}

}  // namespace

void draw_game(const Scene& scene, Canvas& canvas) {
  const State& state = scene.state;
  canvas.stars({-1.5 * (state.ship.alive ? state.ticks : state.ship.exploded_at), 0});
  draw_bodies(scene, canvas);
  if (canvas.role() == Canvas::Role::ghost) return;
  draw_followed_pair(scene, canvas);
  canvas.shade_outside(whole_world);
  draw_game_handles(scene, canvas);
  draw_score(scene, canvas);
}

}  // namespace shmup::circle_hits
