#include "chapters/13_game/screens.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "common/math/world.h"

namespace shmup::game {
namespace {

using ui::Canvas;
using ui::Hue;
using ui::Side;
using ui::TextSize;
using ui::Tone;

struct CardLine {
  std::string words;
  ui::Ink ink;
  TextSize size = TextSize::normal;
};

bool sliders_at_defaults(const Settings& settings) {
  const auto sliders = [](const Settings& s) {
    return std::tuple(s.ship_radius, s.bullet_radius, s.graze_margin, s.ship_speed, s.bullet_speed,
                      s.lives, s.full_life, s.boss_damage, s.start_s, s.seed);
  };
  return sliders(settings) == sliders(Settings{});
}

std::string ranking(const Scene& scene, const Canvas& canvas) {
  if (!sliders_at_defaults(scene.settings)) return canvas.tr("card.unranked");
  return canvas.best_score() > 0 ? canvas.tr("card.best", {format_number(canvas.best_score())})
                                 : "";
}

double height_of(const Canvas& canvas, const std::vector<CardLine>& lines) {
  double height = canvas.pixels(12);
  for (const CardLine& line : lines) height += canvas.size_of(line.words, line.size).y;
  return height;
}

// A band across the world, ruled in the logo's slanted stripes.
void draw_band(Canvas& canvas, double top, const std::vector<CardLine>& lines, ui::Ink ink) {
  const Rect band = {0, top, world_width, height_of(canvas, lines)};
  canvas.fill_rect(band, Tone::scene, 0.88);
  for (const double y : {band.y, band.bottom()}) {
    canvas.fill_rect({0, y - 1, world_width, 2}, ink, 0.6);
    for (int stripe = 0; stripe < 4; ++stripe) {
      for (const double x : {14.0 + 16 * stripe, world_width - 26.0 - 16 * stripe}) {
        canvas.fill_polygon(
            std::array{Vec2{x + 3, y - 5}, Vec2{x + 12, y - 5}, Vec2{x + 9, y + 5}, Vec2{x, y + 5}},
            ink, 1);
      }
    }
  }
  double y = top + canvas.pixels(6);
  for (const CardLine& line : lines) {
    const double height = canvas.size_of(line.words, line.size).y;
    canvas.text({world_width / 2, y + height / 2}, line.words, line.ink, Side::centre, line.size);
    y += height;
  }
}

void draw_boss_and_spiral(Canvas& canvas, Vec2 boss, double ticks, int cell) {
  constexpr int arms = 6;
  constexpr int bullets_an_arm = 7;
  for (int arm = 0; arm < arms; ++arm) {
    for (int bullet = 0; bullet < bullets_an_arm; ++bullet) {
      const double out = (bullet + std::fmod(ticks / 40, 1)) / bullets_an_arm;
      const Vec2 way = aiming::velocity(62 + 100 * out, 360.0 * arm / arms + 70 * out + ticks / 5);
      canvas.sprite("bullet", arm % 2 == 0 ? 0 : 3, boss + Vec2{way.x, 0.72 * way.y},
                    {1.7, 0, std::min(1.0, 3 * (1 - out))});
    }
  }
  canvas.sprite("boss", 4 + cell, boss, {2.4});
}

// The ship meets the boss, among the lines that the course draws round them.
void draw_duel(const Scene& scene, Canvas& canvas, double y) {
  const int ticks = canvas.reduced_motion() ? 45 : scene.state.ticks;
  const auto cell = [&](int fps, int frames) {
    return scene.code.call<animation::frame_index>(ticks_to_ms(ticks), fps, frames);
  };
  const Vec2 ship = {112, intended(scene.code).call<zigzag::zigzag_y>(y + 14, 7, ticks * 1.5)};
  const Vec2 boss = {490, intended(scene.code).call<zigzag::zigzag_y>(y, 8, ticks + 120)};
  canvas.sprite("planet", 0, {250, y + 10}, {3.4});

  const auto wave = [&](double x) {
    return Vec2{x, intended(scene.code).call<zigzag::zigzag_y>(y - 66, 16, x * 2.4)};
  };
  std::vector<Vec2> path;
  for (int x = 0; x <= 400; x += 8) path.push_back(wave(x));
  canvas.polyline(path, {Hue::green, 1.2, true, 0.45});
  for (int moth = 0; moth < 5; ++moth) {
    const double x = intended(scene.code).call<paths::parallax_x>(moth * 86, ticks, 1.6, 430) - 30;
    canvas.sprite("moth", cell(8, 4), wave(x),
                  {.scale = 1.5, .alpha = std::min(1.0, (400 - x) / 50), .leftward = true});
  }

  draw_boss_and_spiral(canvas, boss, ticks, cell(3, 2));
  const double flown = ticks % 90 / 90.0;
  const Vec2 nose = ship + Vec2{50, 0};
  const Vec2 aim = {boss.x - 96, ship.y};
  canvas.line(nose, aim, {Hue::cyan, 1.2, true, 0.5});
  const double fade = std::min({1.0, 6 * flown, 6 * (1 - flown)});
  const Vec2 shot = nose + (aim - nose) * flown;
  canvas.sprite("shot", 4, shot, {3, 0, fade});
  for (const int behind : {1, 2}) {
    const Vec2 small = shot - Vec2{10.0 + 44 * behind, 0};
    if (small.x > nose.x) canvas.sprite("shot", 3 - behind, small, {2.2, 0, fade});
  }
  canvas.circle(ship, 62, {Hue::cyan, 1.2, true, 0.6});
  canvas.sprite("ship", cell(16, 4), ship, {4});
  canvas.fill_circle(ship, 8, Tone::scene, 1);
  canvas.fill_circle(ship, 5, Tone::text, 1);
}

}  // namespace

void draw_title(const Scene& scene, Canvas& canvas) {
  std::vector<CardLine> lines = {{canvas.tr("title.start"), Hue::yellow, TextSize::large},
                                 {canvas.tr("title.controls"), Tone::text}};
  const std::string rank = ranking(scene, canvas);
  const CardLine last = rank.empty()
                            ? CardLine{canvas.tr("card.core"), Tone::muted, TextSize::small}
                            : CardLine{rank, Tone::accent, TextSize::small};
  lines.push_back(last);
  const double words_top = world_height - 14 - height_of(canvas, lines);
  constexpr double logo_bottom = 112;
  draw_duel(scene, canvas, (logo_bottom + words_top) / 2);
  if (canvas.role() == Canvas::Role::thumbnail) return;
  draw_logo(canvas, {40, 26});
  draw_band(canvas, words_top, lines, Tone::accent);
}

// A viewfinder's corners: the X-ray needs everything between them left clear.
void draw_pause_frame(Canvas& canvas) {
  for (const double x : {0.0, 1.0}) {
    for (const double y : {0.0, 1.0}) {
      const Vec2 corner = {3 + x * (world_width - 6), 3 + y * (world_height - 6)};
      canvas.polyline(
          std::array{corner + Vec2{44 - 88 * x, 0}, corner, corner + Vec2{0, 44 - 88 * y}},
          {Tone::accent, 2.5});
    }
  }
}

void draw_ending(const Scene& scene, Canvas& canvas) {
  const bool won = scene.state.mode == waves::Mode::victory;
  const Tone tone = won ? Tone::good : Tone::bad;
  std::vector<CardLine> lines = {
      {canvas.tr(won ? "card.victory" : "card.game_over"), tone, TextSize::huge},
      {canvas.tr("card.score", {std::to_string(scene.state.player.score)}), Tone::text,
       TextSize::large}};
  if (canvas.role() == Canvas::Role::full) {
    if (const std::string rank = ranking(scene, canvas); !rank.empty())
      lines.push_back({rank, Tone::accent, TextSize::small});
    lines.push_back({canvas.tr("card.look_back"), Tone::muted, TextSize::small});
    lines.push_back({canvas.tr("card.again"), Hue::yellow});
  }
  const double top = (world_height - height_of(canvas, lines)) / 2 + 30;
  draw_band(canvas, top, lines, tone);
  canvas.sprite(won ? "ship" : "explosion", won ? 0 : 4, {world_width / 2, top - 48},
                won ? ui::Pose{3.2, -90} : ui::Pose{2.6});
}

}  // namespace shmup::game
