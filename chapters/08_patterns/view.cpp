// Chapter 8's scene: the gun, its bullets and the ship. diagrams.cpp draws the maths over them.
#include <cmath>

#include "chapters/01_animation/logic.h"
#include "chapters/08_patterns/chapter.h"
#include "common/math/world.h"
#include "common/ui/canvas.h"

namespace shmup::patterns {
namespace {

using Role = ui::Canvas::Role;

// The cells of the bullet sheet.
enum BulletCell { pink_cell, amber_cell, cyan_cell, violet_cell, bullet_cells };

void aim_camera(const Scene& scene, ui::Canvas& canvas) {
  const Vec2 gun = gun_of(scene);
  if (canvas.role() == Role::thumbnail) {
    canvas.look_at(Rect::around(gun, {400, 225}));
  } else if (canvas.role() == Role::half && !scene.settings.aimed) {
    canvas.look_at(Rect::around({gun.x, arena.centre().y}, {400, 330}));
  } else if (canvas.role() == Role::half) {
    const Vec2 way = scene.state.ship - gun;
    canvas.look_at(Rect::around(gun + way / 2, {std::abs(way.x) + 90, std::abs(way.y) + 200}));
  } else {
    canvas.look_at(arena);
  }
}

// Colour picks out whatever gives the pattern its structure.
int cell_of(const Bullet& bullet, const Scene& scene, bool numbered) {
  const Staging& settings = scene.settings;
  if (numbered) return bullet.index == picked_of(scene) ? amber_cell : violet_cell;
  if (settings.layers > 1) return (bullet.layer + (bullet.mirrored ? 2 : 0)) % bullet_cells;
  if (settings.mirror) return bullet.mirrored ? cyan_cell : pink_cell;
  return settings.twist_deg != 0 ? bullet.index % bullet_cells : pink_cell;
}

void draw_bullets(const Scene& scene, ui::Canvas& canvas) {
  const Staging& settings = scene.settings;
  const bool numbered = canvas.shows("picked");
  // A bullet exactly on top of another cannot be seen, so it is ringed.
  const bool doubles = settings.shape == Shape::ring && !scene.code.has_versions() &&
                       angles_of(scene).size() > static_cast<std::size_t>(settings.count);
  const ui::Pose pose = {.scale = settings.bullet_radius / 4};
  for (const Bullet& bullet : scene.state.bullets) {
    if (!bullet.in_use) continue;
    canvas.sprite("bullet", std::abs(cell_of(bullet, scene, numbered)), bullet.position, pose);
    if (doubles && bullet.index == settings.count) {
      canvas.circle(bullet.position, settings.bullet_radius + 6, {ui::Tone::bad});
      if (canvas.visible().grown(-canvas.pixels(14)).contains(bullet.position))
        canvas.text(bullet.position - Vec2{0, 12}, "×2", ui::Tone::bad, ui::Side::above);
    }
  }
}

// Within the tick that fires them they are all still in the gun, so each shows where it will go.
bool draw_new_bullets(const Scene& scene, ui::Canvas& canvas) {
  constexpr double ticks_ahead = 70;
  bool any = false;
  for (const Bullet& bullet : scene.state.bullets) {
    if (!bullet.in_use || bullet.position != gun_of(scene)) continue;
    const Vec2 tip = bullet.position + bullet.velocity * ticks_ahead;
    canvas.arrow(bullet.position, tip, {"index"});
    canvas.text(tip + bullet.velocity * 9, std::to_string(bullet.index), "index");
    any = true;
  }
  return any || scene.state.since_volley >= scene.settings.interval;
}

void draw_gun(const Scene& scene, ui::Canvas& canvas) {
  const Vec2 gun = gun_of(scene);
  const int cell = animation::frame_index(ticks_to_ms(scene.state.ticks), 8, 4);
  canvas.sprite("turret", cell, gun, {.scale = 1.25});
  canvas.draggable("gun", gun, Rect::around(gun, {40, 40}),
                   [](Vec2 to) -> std::vector<sim::Assignment> {
                     return {{"gun_x", to.x}, {"gun_y", to.y}};
                   });
}

void draw_ship(const Scene& scene, ui::Canvas& canvas) {
  const State& state = scene.state;
  const long long t_ms = ticks_to_ms(state.ticks);
  const double heading = state.ship.x <= scene.settings.gun_x ? 0 : 180;
  canvas.sprite("ship", animation::frame_index(t_ms, 12, 4), state.ship, {1.5, heading});
  canvas.fill_circle(state.ship, scene.settings.ship_radius, ui::Tone::scene, 0.8);
  canvas.circle(state.ship, scene.settings.ship_radius, {"ship_radius"});
  if (state.hits > 0) {
    canvas.sprite("explosion", animation::one_shot_frame(ticks_to_ms(state.streak), 24, 8),
                  state.ship, {.scale = 1.5});
  }
  canvas.draggable("ship", state.ship, Rect::around(state.ship, {36, 36}),
                   [](Vec2 to) -> std::vector<sim::Assignment> {
                     return {{"ship_x", to.x}, {"ship_y", to.y}};
                   });
}

void draw_tally(const Scene& scene, ui::Canvas& canvas) {
  const Vec2 corner = canvas.visible().top_left() + Vec2{0, canvas.pixels(16)};
  const std::string hits = canvas.value_text("hits");
  const std::string seconds =
      format_number(std::floor(1.0 * scene.state.streak / ticks_per_second));
  const bool just_hit = scene.state.hits > 0 && scene.state.streak < 30;
  canvas.label(corner,
               canvas.role() == Role::half
                   ? canvas.tr("label.hits", {hits})
                   : canvas.tr("label.tally", {hits, seconds, canvas.value_text("bullets")}),
               just_hit ? ui::Tone::bad : ui::Tone::text, ui::Side::right);
}

}  // namespace

void draw(const Scene& scene, ui::Canvas& canvas) {
  canvas.steer_by({2.5});
  aim_camera(scene, canvas);
  if (canvas.shows("stars")) {
    canvas.stars({-0.4 * scene.state.ticks, 0});
  } else {
    canvas.grid();
  }
  // The ship goes under the bullets, so that it never hides one.
  if (scene.settings.has_ship) draw_ship(scene, canvas);
  draw_bullets(scene, canvas);
  if (canvas.role() == Role::ghost) return;
  const bool is_firing = canvas.part_way() && draw_new_bullets(scene, canvas);
  if (canvas.role() != Role::thumbnail && !is_firing) draw_diagrams(scene, canvas);
  draw_gun(scene, canvas);
  if (canvas.shows("tally") && scene.settings.has_ship) draw_tally(scene, canvas);
}

}  // namespace shmup::patterns
