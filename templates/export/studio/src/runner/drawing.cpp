// The calls of shmup.h that draw. Each hands over to its namesake in engine/graphics.h.
#define SHMUP_WITHOUT_FORMULAS
#include <numeric>

#include "common/math/world.h"
#include "engine/graphics.h"
#include "runner/game.h"
#include "runner/run.h"
#include "shmup.h"

namespace shmup {
namespace {

constexpr double largest_size = 1e6;
constexpr double largest_text = 160;

// As in the Studio, a shape with no number for a place, or with no size, draws nothing.
bool shows(double size, double alpha, std::initializer_list<Vec2> points) {
  const runner::Run& run = runner::run();
  double sum = size + run.shift.x + run.shift.y;
  for (const Vec2 point : points) sum += std::abs(point.x) + std::abs(point.y);
  return run.drawing == runner::Drawing::in_the_window && std::isfinite(sum) && size >= 0 &&
         alpha > 0;
}

::Vec2 shifted(Vec2 point) {
  return ::Vec2{point.x, point.y} + runner::run().shift;
}

// A width or a height may be negative.
::Rect shifted(Rect box) {
  const ::Vec2 corner =
      shifted(Vec2{std::min(box.x, box.x + box.w), std::min(box.y, box.y + box.h)});
  return {corner.x, corner.y, std::abs(box.w), std::abs(box.h)};
}

::Colour ink(Colour colour) {
  return {std::clamp(colour.red, 0, 255), std::clamp(colour.green, 0, 255),
          std::clamp(colour.blue, 0, 255), std::min(colour.alpha, 1.0)};
}

const runner::Picture* picture_of(Sprite sprite) {
  const auto number = static_cast<std::size_t>(sprite.number);
  return number < runner::pictures.size() ? &runner::pictures[number] : nullptr;
}

int cell_now(const runner::Picture& picture) {
  constexpr int ticks_per_cell = 6;
  const std::vector<int>& durations = picture.durations_ms;
  if (durations.empty()) return tick() / ticks_per_cell % picture.cells;
  long long left = ticks_to_ms(tick()) % std::accumulate(durations.begin(), durations.end(), 0LL);
  std::size_t cell = 0;
  while (left >= durations[cell]) left -= durations[cell++];
  return static_cast<int>(cell);
}

}  // namespace

void fill_circle(Vec2 centre, double radius, Colour colour) {
  if (!shows(radius, colour.alpha, {centre})) return;
  ::fill_circle(shifted(centre), std::min(radius, largest_size), ink(colour));
}

void draw_circle(Vec2 centre, double radius, Colour colour) {
  draw_arc(centre, radius, 0, 360, colour);
}

void draw_arc(Vec2 centre, double radius, double from_deg, double to_deg, Colour colour) {
  if (!shows(radius, colour.alpha, {centre, {from_deg, to_deg}})) return;
  const double sweep = std::clamp(to_deg - from_deg, -360.0, 360.0);
  ::draw_arc(shifted(centre), radius, from_deg, from_deg + sweep, ink(colour));
}

void fill_rect(Rect box, Colour colour) {
  if (!shows(0, colour.alpha, {{box.x, box.y}, {box.w, box.h}})) return;
  ::fill_rect(shifted(box), ink(colour));
}

void draw_rect(Rect box, Colour colour) {
  if (!shows(0, colour.alpha, {{box.x, box.y}, {box.w, box.h}})) return;
  ::draw_rect(shifted(box), ink(colour));
}

void fill_triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) {
  if (!shows(0, colour.alpha, {a, b, c})) return;
  ::fill_triangle(shifted(a), shifted(b), shifted(c), ink(colour));
}

void draw_line(Vec2 from, Vec2 to, Colour colour, double width) {
  if (!shows(width, colour.alpha, {from, to})) return;
  ::draw_line(shifted(from), shifted(to), ink(colour), width);
}

void draw_text(const std::string& text, Vec2 at, double size, Colour colour, Align align) {
  if (!shows(size, colour.alpha, {at})) return;
  std::string line = text;
  for (char& letter : line) {
    if (static_cast<unsigned char>(letter) < ' ') letter = ' ';
  }
  ::draw_text(line, shifted(at), std::min(size, largest_text), ink(colour),
              static_cast<::Align>(align));
}

void draw_animated(Sprite sprite, Vec2 centre, Pose pose) {
  if (const runner::Picture* picture = picture_of(sprite))
    draw_sprite(sprite, cell_now(*picture), centre, pose);
}

void draw_sprite(Sprite sprite, int cell, Vec2 centre, Pose pose) {
  const runner::Picture* picture = picture_of(sprite);
  if (picture == nullptr || !shows(pose.scale, pose.alpha, {centre, {pose.angle_deg, 0}})) return;
  ::draw_sprite({picture->file, picture->size, picture->cells}, cell, shifted(centre),
                {.scale = pose.scale,
                 .angle_deg = pose.angle_deg,
                 .alpha = std::min(pose.alpha, 1.0),
                 .upside_down = pose.upside_down});
}

// They are far away, so shift_picture does not move them.
void draw_stars(double scrolled) {
  if (shows(0, 1, {{scrolled, 0}})) ::draw_stars(scrolled);
}

void shift_picture(Vec2 by) {
  runner::run().shift = {by.x, by.y};
}

}  // namespace shmup
