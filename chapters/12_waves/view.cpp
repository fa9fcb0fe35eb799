// Chapter 12's picture: the stage, with one diagram under it.
#include "chapters/12_waves/view.h"

#include <algorithm>
#include <cmath>

#include "chapters/01_animation/logic.h"
#include "common/math/world.h"

namespace shmup::waves {
namespace {

constexpr int popup_ticks = 50;
constexpr int most_hearts = 12;  // more would leave the score no room

// The stage's own clock stops when the game ends, but explosions should still finish.
int picture_ticks(const State& state) {
  return state.stage.now + (state.mode == Mode::playing ? 0 : state.mode_ticks);
}

int idle_cell(const State& state) {
  return animation::frame_index(ticks_to_ms(picture_ticks(state)), 10, 4);
}

// The explosion, or the escape, and what it did to the score.
void draw_ending(const Scene& scene, const Enemy& enemy, Canvas& canvas) {
  const int age = picture_ticks(scene.state) - enemy.ended_at;
  if (!scene.settings.ship || age >= popup_ticks) return;
  if (enemy.escaped) {
    if (!canvas.shows("goal_line")) return;
    canvas.arrow({44, enemy.at.y}, {4, enemy.at.y}, {"penalty", 4});
    canvas.label({46, enemy.at.y}, canvas.tr("label.escaped", {pretty_number(enemy.worth)}),
                 "penalty", Side::right);
    return;
  }
  canvas.sprite("explosion", animation::one_shot_frame(ticks_to_ms(age), 20, 8), enemy.at);
  canvas.label(enemy.at - Vec2{0, 16.0 + age}, "+" + pretty_number(enemy.worth), "kill_points");
}

void draw_enemies(const Scene& scene, Canvas& canvas) {
  for (std::size_t row = 0; row < wave_sheets.size(); ++row) {
    int index = 0;
    for (const Enemy& enemy : scene.state.stage.squads[row].enemies) {
      if (enemy.ended_at > 0) draw_ending(scene, enemy, canvas);
      if (enemy.alive) {
        canvas.sprite(wave_sheets[row], idle_cell(scene.state), enemy.at,
                      {.scale = 1.75, .leftward = true});
        const double flown = spawn_x - enemy.at.x;
        if (flown < 40)
          canvas.circle({spawn_x, enemy.at.y}, 24 + flown / 2,
                        {Tone::text, 2, false, 1 - flown / 40});
        const Vec2 above = enemy.at - Vec2{0, 16};
        if (canvas.shows("indexes")) canvas.label(above, pretty_number(index), "index");
        if (canvas.shows("numbers")) canvas.label(above, pretty_number(enemy.number), "number");
      }
      ++index;
    }
  }
}

void draw_ship(const Scene& scene, Canvas& canvas) {
  const Stage& stage = scene.state.stage;
  if (scene.state.mode == Mode::game_over) {
    const long long t_ms = ticks_to_ms(scene.state.mode_ticks);
    canvas.sprite("explosion", animation::one_shot_frame(t_ms, 12, 8), stage.ship, {3});
    return;
  }
  const bool playing = scene.state.mode == Mode::playing;
  for (const Shot& shot : stage.shots) {
    if (shot.ticks_left == 0 || !playing) continue;
    canvas.sprite("shot", 1, shot.at, {2, 0, std::min(shot.ticks_left / 5.0, 1.0)});
  }
  const int safe_left = playing ? stage.player.safe_left : 0;
  const bool dim =
      canvas.reduced_motion() ? !scene.code.call<can_be_hurt>(safe_left) : safe_left / 10 % 2 == 1;
  canvas.sprite("ship", idle_cell(scene.state), stage.ship, {2, 0, dim ? 0.35 : 1});
  if (scene.code.call<can_be_hurt>(safe_left)) return;
  const double share = 1.0 * safe_left / std::max(scene.settings.safe_ticks, safe_left);
  canvas.arc(stage.ship, 32, -90, 360 * share - 90, {"safe_left", 4});
  if (canvas.shows("safe_time")) {
    canvas.label(stage.ship + Vec2{0, 32}, canvas.value_text("safe_left"), "safe_left",
                 Side::below);
  }
}

void draw_status(const Scene& scene, double y, Canvas& canvas) {
  const Player& player = scene.state.stage.player;
  const double heart = std::max(20.0, canvas.pixels(14));
  const int hearts = std::clamp(player.lives, scene.settings.start_lives, most_hearts);
  const Rect view = canvas.visible();
  const bool two_rows = view.w < canvas.pixels(380);
  if (two_rows) y = view.y + canvas.pixels(12);
  y = std::max(y, view.y + canvas.pixels(10));
  for (int i = 0; i < hearts; ++i) {
    canvas.sprite("heart", i < player.lives ? 0 : 1, {heart * (i + 0.9), y}, {heart / 8});
  }
  const auto write = [&](Vec2 at, const char* key, const char* reading, ui::Ink ink, Side side) {
    canvas.label(at, canvas.tr(key, {canvas.value_text(reading)}), ink, side);
  };
  write({heart * (hearts + 0.5), y}, "label.score", "score", "score", Side::right);
  if (two_rows) y += canvas.pixels(19);
  write({two_rows ? 0.0 : 380.0, y}, "label.chain", "chain", "chain",
        two_rows ? Side::right : Side::centre);
  write({636, y}, "label.escapes", "escapes", "penalty", Side::left);
}

void draw_banner(const Scene& scene, Canvas& canvas) {
  const Mode mode = scene.state.mode;
  if (mode == Mode::playing) return;
  const Tone tone = mode == Mode::title     ? Tone::text
                    : mode == Mode::victory ? Tone::good
                                            : Tone::bad;
  canvas.text({340, 236}, canvas.tr(name_of(mode)), tone, Side::above, TextSize::huge);
  if (!scene.settings.looping)
    canvas.text({340, 240}, canvas.tr("label.press"), Tone::muted, Side::below);
}

// A ruler from 0 to 1, stretched over the band in which enemies appear.
void draw_roll(const Scene& scene, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const auto on_ruler = [](double roll) { return Vec2{70, spawn_y(roll, 200, 280)}; };
  const auto in_band = [&](double roll) {
    return Vec2{230, scene.code.call<spawn_y>(roll, settings.top, settings.bottom)};
  };
  canvas.fill_polygon(std::array{on_ruler(0), in_band(0), in_band(1), on_ruler(1)}, Tone::card,
                      0.9);
  for (const double quarter : {0.25, 0.5, 0.75}) {
    canvas.line(on_ruler(quarter), in_band(quarter), {Tone::muted, 1, true, 0.6});
  }
  const auto edge = [&](const char* name, double roll, Side side) {
    const Vec2 at = in_band(roll);
    canvas.polyline(std::array{on_ruler(roll), at, Vec2{world_width, at.y}}, {name, 1.5});
    canvas.handle(
        name, at, name,
        [name](Vec2 to) -> Changes {
          return {{name, to.y}};
        },
        5);
    canvas.label(at, canvas.tr(name) + " " + canvas.value_text(name), name, side);
    canvas.label(on_ruler(roll), pretty_number(roll), Tone::muted, side);
  };
  edge("top", 0, Side::above);
  edge("bottom", 1, Side::below);
  canvas.measure(on_ruler(0), on_ruler(1), {Tone::text});
  canvas.line(in_band(0), in_band(1), {Tone::text});

  const double roll = scene.code.call<roll_of>(scene.state.stage.number);
  const Vec2 place = in_band(roll);
  canvas.line(on_ruler(roll), place, {"roll", 2.5});
  canvas.line(place, {spawn_x, place.y}, {"spawn_y", 1.5, true});
  canvas.dot(on_ruler(roll), "roll", 5);
  canvas.dot(place, "spawn_y", 5);
  canvas.label(on_ruler(roll), pretty_number(roll, 4), "roll", Side::left);
  canvas.label(place + Vec2{6, 0}, "y = " + canvas.value_text("roll_y"), "spawn_y", Side::right);
}

// The strip of the picture that this step's diagram takes, if it has one.
std::optional<Rect> panel_for(const Scene& scene, const Canvas& canvas) {
  if (canvas.shows("roll")) return std::nullopt;
  if (!scene.settings.ship) return Rect{0, 280, world_width, 160};
  if (canvas.role() != Canvas::Role::full) return std::nullopt;
  if (canvas.shows("safe_time")) return Rect{0, 305, world_width, 135};
  if (canvas.shows("states")) return Rect{0, 285, world_width, 135};
  if (canvas.shows("all_waves")) return Rect{0, 378, world_width, 54};
  return std::nullopt;
}

void draw_panel(const Scene& scene, Rect panel, Canvas& canvas) {
  canvas.fill_rect(panel.grown(-2), Tone::card, 1, 8);
  if (canvas.shows("numbers")) {
    draw_numbers(scene, panel, canvas);
  } else if (!scene.settings.ship) {
    draw_first_wave(scene, panel, canvas);
  } else if (canvas.shows("safe_time")) {
    draw_safe_time(panel, canvas);
  } else if (canvas.shows("states")) {
    draw_states(scene, panel, canvas);
  } else {
    draw_all_waves(scene, panel, canvas);
  }
}

}  // namespace

const char* name_of(Mode mode) {
  constexpr std::array<const char*, 4> names = {"state.title", "state.playing", "state.game_over",
                                                "state.victory"};
  return nearest_element(names, mode);
}

void draw(const Scene& scene, Canvas& canvas) {
  std::optional<Rect> panel = panel_for(scene, canvas);
  const bool ship = scene.settings.ship;
  const double top = !panel || panel->y > 350 ? 84 : ship ? 150 : 115;
  const auto aim = [&] {
    canvas.look_at(Rect::between({0, top}, {world_width, panel ? panel->bottom() : 396}));
  };
  aim();
  if (panel && !ship) {
    // Its rows of text need their height, however small the picture is.
    panel->h = std::max(panel->h, canvas.pixels(125));
    aim();
  }
  if (canvas.role() != Canvas::Role::ghost) {
    canvas.stars({-0.7 * picture_ticks(scene.state), 0});
    if (panel) draw_panel(scene, *panel, canvas);
    if (canvas.shows("roll")) draw_roll(scene, canvas);
    if (canvas.shows("goal_line")) canvas.line({3, 112}, {3, 368}, {"penalty", 3, true});
    if (ship && scene.state.mode != Mode::title) draw_status(scene, top + 16, canvas);
    if (ship) draw_banner(scene, canvas);
  }
  if (scene.state.mode == Mode::title) return;
  draw_enemies(scene, canvas);
  if (ship) draw_ship(scene, canvas);
}

}  // namespace shmup::waves
