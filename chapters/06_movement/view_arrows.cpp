// Vectors on squared paper: the direction on the left, and the step that it gives on the right.
#include <algorithm>
#include <cmath>

#include "chapters/06_movement/view.h"

namespace shmup::movement {
namespace {

using ui::Canvas;
using ui::Side;
using ui::Tone;

// Squared paper that reaches `reach` units from its middle in every direction.
struct Paper {
  Rect box;
  double reach = 1;

  double unit() const { return box.w / 2 / reach; }
  Vec2 at(Vec2 vector) const { return box.centre() + vector * unit(); }
};

// The quantities that name a vector's two parts and its length.
struct Parts {
  const char* x;
  const char* y;
  const char* length;
};

void draw_paper(Canvas& canvas, const Paper& paper, const std::string& title) {
  if (canvas.role() == Canvas::Role::ghost) return;
  const int lines = static_cast<int>(paper.reach);
  for (int i = -lines; i <= lines; ++i) {
    const ui::Pen pen = i == 0 ? ui::Pen{Tone::muted, 1, false, 0.5} : ui::Pen{Tone::card, 1};
    canvas.line(paper.at({1.0 * i, -paper.reach}), paper.at({1.0 * i, paper.reach}), pen);
    canvas.line(paper.at({-paper.reach, 1.0 * i}), paper.at({paper.reach, 1.0 * i}), pen);
  }
  canvas.rect(paper.box, {Tone::line, 1});
  canvas.label({paper.box.centre().x, paper.box.y + canvas.pixels(4)}, title, Tone::muted);
}

void draw_triangle(Canvas& canvas, const Paper& paper, Vec2 vector, Parts parts, int decimals) {
  // A wild formula's arrow still points the right way, and its labels stay in view.
  const double overshoot = std::max(std::abs(vector.x), std::abs(vector.y)) / paper.reach;
  if (overshoot > 1) vector = vector / overshoot;
  const Vec2 origin = paper.at({});
  const Vec2 corner = paper.at({vector.x, 0});
  const Vec2 tip = paper.at(vector);
  const bool slanted = vector.x != 0 && vector.y != 0;
  if (slanted) canvas.fill_polygon(std::array{origin, corner, tip}, parts.length, 0.12);
  canvas.line(origin, corner, {parts.x, 4});
  canvas.line(corner, tip, {parts.y, 4});
  canvas.arrow(origin, tip, {parts.length, 2.5});

  const auto equation = [&](const std::string& name, const char* reading) {
    return name + " = " + canvas.value_text(reading, decimals);
  };
  const Side outwards = vector.x < 0 ? Side::left : Side::right;
  const Side inwards = vector.x < 0 ? Side::right : Side::left;
  const Side clear = vector.y < 0 ? Side::below : Side::above;
  canvas.label((origin + corner) / 2, equation(parts.x, parts.x), parts.x, clear);
  canvas.label((corner + tip) / 2 + Vec2{vector.x < 0 ? -1.0 : 1.0, 0} * canvas.pixels(3),
               equation(parts.y, parts.y), parts.y, outwards);
  canvas.label(origin + (tip - origin) * 0.65, equation(canvas.tr(parts.length), parts.length),
               parts.length, vector.y == 0 ? Side::below : inwards);
}

// Eight ships set off together, one for each way that the keys can point.
void draw_eight_ways(const Scene& scene, Canvas& canvas, const Paper& paper) {
  constexpr std::array<Vec2, 9> ways = {
      {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}}};
  // They have landed at tick 0, where a counterexample is shown.
  const double flown = std::min(1.0, (scene.state.ticks + 50) % 150 / 50.0);
  const double scale = canvas.role() == Canvas::Role::thumbnail ? 2.2 : 1.2;
  std::vector<Vec2> ends;
  for (const Vec2 way : ways) {
    const Vec2 step = scene.code.call<step_for>(way, scene.settings);
    ends.push_back(paper.at(step));
    if (ends.size() == ways.size()) break;
    canvas.line(paper.at({}), ends.back(), {"stride", 1, false, 0.25});
    canvas.sprite("ship", ship_cell(scene.state), paper.at(step * flown),
                  {scale, 45.0 * static_cast<double>(ends.size() - 1), 0.8});
  }
  canvas.polyline(ends, {"stride", 1, true, 0.6});
}

}  // namespace

void draw_direction(const Scene& scene, Canvas& canvas, Rect box) {
  const Vec2 way = scene.way;
  const bool draggable = scene.settings.picture == Picture::arrows && !canvas.shows("keys_only");
  const double usual = canvas.shows("length") ? 4 : draggable ? 2 : 1;
  constexpr double most_squares = 20;
  const double limit = std::min(std::max({usual, std::abs(way.x), std::abs(way.y)}), most_squares);
  const Paper paper{box, limit + 0.5};
  draw_paper(canvas, paper, canvas.tr("label.direction"));
  if (canvas.shows("unit")) {
    canvas.circle(paper.at({}), paper.unit(), {Tone::muted, 1.5, true});
    if (scene.settings.normalise)
      canvas.dot(paper.at(intended(scene.code).call<velocity>(way, 1)), "stride", 5);
  }
  draw_triangle(canvas, paper, way, {"dx", "dy", "length"}, 2);
  if (!draggable) return;
  canvas.handle(
      "arrow", paper.at(way), "length",
      [paper, limit](Vec2 to) -> Changes {
        const Vec2 wanted = (to - paper.at({})) / paper.unit();
        return {{"arrow_x", std::clamp(wanted.x, -limit, limit)},
                {"arrow_y", std::clamp(wanted.y, -limit, limit)}};
      },
      paper.unit() / 4);
}

void draw_step(const Scene& scene, Canvas& canvas, Rect box) {
  const double speed = scene.settings.speed;
  const Paper paper{box, std::max(speed, 2.0) * 1.3};
  draw_paper(canvas, paper, canvas.tr("label.step"));
  canvas.circle(paper.at({}), speed * paper.unit(), {"speed", 2});
  if (canvas.shows("eight")) draw_eight_ways(scene, canvas, paper);
  if (std::isnan(scene.state.step.x)) {
    canvas.label(paper.at({}), "vx = NaN", Tone::bad);
    return;
  }
  draw_triangle(canvas, paper, scene.state.step, {"vx", "vy", "stride"}, 3);
  const Vec2 corner = {box.x, scene.state.step.y < 0 ? box.bottom() : box.y};
  const double inset = canvas.pixels(scene.state.step.y < 0 ? -9 : 9);
  canvas.text(corner + Vec2{canvas.pixels(-2), inset},
              canvas.tr("label.speed", {pretty_number(speed)}), "speed", Side::right);
}

void draw_arrows(const Scene& scene, Canvas& canvas) {
  constexpr Rect left = {20, 30, 270, 270};
  constexpr Rect right = {370, 30, 270, 270};
  const bool alone = canvas.role() == Canvas::Role::half ||
                     canvas.role() == Canvas::Role::thumbnail || canvas.shows("length");
  const Rect only = canvas.shows("length") ? left : right;
  canvas.look_at(alone ? Rect{only.x - 10, 4, 290, 304} : Rect{0, 0, 680, 330});
  if (!std::isnan(scene.state.ship.x)) canvas.stars(scene.state.ship * -0.5);
  if (!alone || canvas.shows("length")) draw_direction(scene, canvas, left);
  if (!canvas.shows("length")) draw_step(scene, canvas, right);
  if (alone) return;

  const Vec2 middle = (left.centre() + right.centre()) / 2 + Vec2{0, 100};
  canvas.arrow(middle - Vec2{30, 0}, middle + Vec2{30, 0}, {Tone::muted, 2});
  if (scene.settings.normalise) {
    canvas.text(middle - Vec2{0, 4}, "÷ " + canvas.tr("length"), "length", Side::above);
  }
  canvas.text(middle + Vec2{0, 4}, "× " + lower_case(canvas.tr("speed")), "speed", Side::below);
}

}  // namespace shmup::movement
