// The same game on three displays: a lane for each, over a close-up of its first frames.
#include <algorithm>

#include "chapters/06_movement/view.h"
#include "common/math/world.h"

namespace shmup::movement {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;

constexpr double lane_height = 88;
constexpr int close_up_ticks = 10;
constexpr int most_dots = 30;  // in one frame

// One box for each frame, and in it one dot for each step that the frame takes.
void draw_frames(const Scene& scene, Canvas& canvas, int display_hz, Rect strip) {
  const double width = strip.w * scene.code.call<ticks_per_frame>(display_hz) / close_up_ticks;
  const double gap = std::min(width / 8, 2.5);
  Racer racer{display_hz};
  const int frames = drawn_count(close_up_ticks * display_hz / ticks_per_second);
  for (int frame = 0; frame < frames; ++frame) {
    const double left = strip.x + width * frame;
    const int steps = std::min(scene.code.call<run_frame>(racer, scene.settings), most_dots);
    canvas.fill_rect({left + gap, strip.y, width - 2 * gap, strip.h}, "display_hz", 0.26, 2);
    for (int i = 0; i < steps; ++i) {
      canvas.dot({left + width * (i + 0.5) / steps, strip.centre().y}, "ticks_per_frame",
                 canvas.role() == Canvas::Role::half ? 2.5 : 4);
    }
  }
}

}  // namespace

void draw_race(const Scene& scene, Canvas& canvas) {
  const Staging& settings = scene.settings;
  const bool roomy = canvas.role() != Canvas::Role::half;
  const double width = roomy ? 640 : 460;
  canvas.look_at({0, 0, width, 324});
  const double names = canvas.size_of(canvas.tr("unit.Hz", {"144"})).x + canvas.pixels(6);
  const double left = std::max(104.0, 12 + names);
  const Rect track = {left, 32, width - 20 - left, 3 * lane_height};
  const double intended = settings.speed * race_ticks;
  const int most_steps = settings.fixed_ticks ? 60 : std::max(60, settings.display_hz);
  const double longest =
      scene.code.call<px_per_second>(settings.speed, most_steps) * race_ticks / ticks_per_second;
  const double scale =
      (track.w - std::max(roomy ? 84.0 : 100.0, canvas.pixels(50))) / std::max(longest, 1.0);
  const double finish = track.x + intended * scale;

  const double seconds = static_cast<double>(ticks_to_ms(race_time(scene))) / 1000;
  canvas.text({12, 16}, canvas.tr("unit.s", {pretty_number(seconds, 1)}), Tone::text, Side::right,
              ui::TextSize::large);
  canvas.label({finish, 16}, canvas.tr("label.intended", {pretty_number(intended)}), "speed",
               Side::centre);
  double top = track.y;
  for (const Racer& racer : scene.racers) {
    const Vec2 ship = {track.x + racer.x * scale, top + 26};
    canvas.line({track.x, ship.y}, {track.right(), ship.y}, {Tone::line, 1});
    canvas.line({track.x, ship.y}, ship, {"pace", 3, false, 0.7});
    canvas.line({finish, top + 2}, {finish, top + 50}, {"speed", 2, true});
    canvas.sprite("ship", ship_cell(scene.state), ship, {1.75});
    canvas.text({12, ship.y}, canvas.tr("unit.Hz", {std::to_string(racer.display_hz)}),
                "display_hz", Side::right);
    canvas.label(ship + Vec2{18, 0}, canvas.tr("unit.px", {pretty_number(racer.x, 0)}), "pace",
                 Side::right);
    if (canvas.role() != Canvas::Role::ghost) {
      draw_frames(scene, canvas, racer.display_hz, {track.x, top + 55, track.w, 18});
    }
    top += lane_height;
  }
  canvas.text({track.centre().x, top + 6}, canvas.tr(roomy ? "label.frames" : "label.frames_short"),
              Tone::muted, Side::centre, ui::TextSize::small);
}

}  // namespace shmup::movement
