#include "common/workbook/build/paths.h"

#include <algorithm>
#include <numbers>

#include "common/math/world.h"

namespace shmup::workbook {
namespace {

// Whole-pixel positions jitter, which a few ticks even out.
constexpr int stride = 3;

// How often it turns back by more than `least`.
int reversals_in(const std::vector<double>& values, double least) {
  int count = 0;
  double way = 0;
  double farthest = values.empty() ? 0 : values.front();
  for (const double value : values) {
    const double change = value - farthest;
    if (change * way > 0) farthest = value;
    if (change * way > 0 || std::abs(change) < least) continue;
    count += way != 0 ? 1 : 0;
    way = change;
    farthest = value;
  }
  return count;
}

// A wave slows down before it turns, and a bounce does not.
bool bounces_at(const Thing& thing, int tick, double Vec2::*axis, double extent) {
  const auto step = [&](int at) { return thing.at(at).*axis - thing.at(at - 1).*axis; };
  const double before = step(tick - 1);
  const double after = step(tick + 2);
  const double place = thing.at(tick).*axis;
  return before * after < 0 && std::abs(before) >= 0.8 && std::abs(after) >= 0.4 &&
         std::abs(before - step(tick - 4)) < 0.3 * std::abs(after - before) &&
         (before < 0 ? place < 60 : place > extent - 60);
}

}  // namespace

double heading_of(Vec2 way) {
  return std::atan2(way.y, way.x) * 180 / std::numbers::pi;
}

double turn_between(double from_deg, double to_deg) {
  return std::remainder(to_deg - from_deg, 360);
}

double length_of_path(const Thing& thing) {
  double length = 0;
  for (int tick = thing.born; tick < thing.end(); ++tick)
    length += length_of(thing.at(tick + 1) - thing.at(tick));
  return length;
}

Vec2 first_velocity(const Thing& thing) {
  const int ticks = std::clamp(thing.end() - thing.born, 1, stride);
  return (thing.at(thing.born + ticks) - thing.first.at) / ticks;
}

Vec2 last_velocity(const Thing& thing) {
  // To be frozen by a game over is not to slow down.
  int end = thing.end();
  while (end > thing.born && thing.at(end - 1) == thing.last.at) --end;
  const int ticks = std::clamp(end - thing.born, 1, stride);
  return (thing.last.at - thing.at(end - ticks)) / ticks;
}

int swings_of(const Thing& thing) {
  std::vector<double> heights;
  heights.reserve(thing.path.size());
  for (const Vec2 point : thing.path) heights.push_back(point.y);
  return reversals_in(heights, 12);
}

int bounces_of(const Thing& thing) {
  int count = 0;
  for (int tick = thing.born + 5; tick + 2 <= thing.end(); ++tick) {
    if (!bounces_at(thing, tick, &Vec2::x, world_width) &&
        !bounces_at(thing, tick, &Vec2::y, world_height))
      continue;
    ++count;
    tick += 4;
  }
  return count;
}

Turning turning_of(const Thing& thing) {
  std::vector<double> headings;
  int curving = 0;
  for (int tick = thing.born; tick + stride <= thing.end(); ++tick) {
    const Vec2 way = thing.at(tick + stride) - thing.at(tick);
    if (length_of(way) < 0.2 * stride) continue;
    const double last = headings.empty() ? heading_of(way) : headings.back();
    headings.push_back(last + turn_between(last, heading_of(way)));
    curving += std::abs(headings.back() - last) > 0.01 ? 1 : 0;
  }
  // A corner or a bounce is no curve.
  if (curving <= 2 * stride) return {};
  return {std::abs(headings.back() - headings.front()), reversals_in(headings, 15)};
}

double degrees_round(const Thing& thing, const Thing& centre) {
  double degrees = 0;
  for (int tick = thing.born; tick < thing.end(); ++tick) {
    const Vec2 arm = thing.at(tick) - centre.at(tick);
    const Vec2 next = thing.at(tick + 1) - centre.at(tick + 1);
    if (length_of(next) > 200) return 0;
    if (length_of(arm) > 8) degrees += turn_between(heading_of(arm), heading_of(next));
  }
  return std::abs(degrees);
}

}  // namespace shmup::workbook
