// Shooting at a moving ship: where it was seen, and each guess at where it will be.
#include "chapters/07_aiming/view.h"

namespace shmup::aiming {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;

void draw_guesses(const Scene& scene, Canvas& canvas, Vec2 turret) {
  const int guesses = scene.settings.guesses;
  const auto point = [&](int count) {
    return scene.code.call<guess>(scene.state, scene.settings, count);
  };
  for (int count = 1; count < guesses; ++count) {
    canvas.line(turret, point(count), {"guesses", 1, true, 0.45});
    canvas.dot(point(count), "guesses", 3);
    // Later guesses crowd together, and their numbers would too.
    if (miss_after(scene, count) < canvas.pixels(24)) continue;
    canvas.label(point(count), std::to_string(count), "guesses", Side::below);
  }
  const Vec2 last = point(guesses);
  const Vec2 lift = {0, -32};
  canvas.arrow(turret, last, {"guesses", 2});
  canvas.circle(last, 10, {"guesses", 2});
  canvas.measure(scene.state.seen + lift, last + lift, {"lead", 2});
  canvas.label((scene.state.seen + last) / 2 + lift, equation(canvas, "lead"), "lead");
  if (!canvas.shows("miss")) return;
  const Vec2 met = ship_on_arrival(scene, last);
  canvas.measure(last, met, {"miss", 3});
  canvas.label((last + met) / 2 + Vec2{8, 16}, equation(canvas, "miss"), "miss", Side::below);
}

}  // namespace

void draw_leading(const Scene& scene, Canvas& canvas) {
  const State& state = scene.state;
  const Staging& settings = scene.settings;
  const Vec2 turret = {settings.from_x, settings.from_y};
  const bool leading = settings.weapon == Weapon::leading;
  canvas.line(state.seen, state.seen + state.ship_velocity * 400, {"ship_speed", 1, true, 0.5});
  if (state.seen != state.ship) canvas.sprite("ship", 0, state.seen, {2, 0, 0.3});
  if (leading) draw_guesses(scene, canvas, turret);
  // The latest guess is built on the flight to the one before it.
  const Vec2 timed = scene.code.call<guess>(state, settings, guesses_made(settings) - 1);
  canvas.line(turret, timed, {"time", 2});
  canvas.label((turret + timed) / 2, equation(canvas, "time"), "time", Side::left);
}

}  // namespace shmup::aiming
