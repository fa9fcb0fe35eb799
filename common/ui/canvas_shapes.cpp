#include <algorithm>
#include <array>
#include <cmath>

#include "common/course/play.h"
#include "common/math/plane.h"
#include "common/ui/canvas.h"
#include "common/ui/sprite_look.h"
#include "common/ui/wardrobe.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

double distance_to_segment(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 along = to - from;
  const Vec2 offset = point - from;
  const double squared = along.x * along.x + along.y * along.y;
  const double t = squared > 0 ? (offset.x * along.x + offset.y * along.y) / squared : 0;
  return length_of(offset - along * std::clamp(t, 0.0, 1.0));
}

bool passes_near(std::span<const Vec2> points, Vec2 point) {
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (distance_to_segment(point, points[i - 1], points[i]) < 6) return true;
  }
  return false;
}

}  // namespace

void Canvas::stroke(std::span<const Vec2> screen_points, Pen pen, bool closed) {
  // A line has a gap where a point is not a number.
  if (std::any_of(screen_points.begin(), screen_points.end(), is_nowhere)) {
    for (auto from = screen_points.begin(); from != screen_points.end();) {
      const auto to = std::find_if(from, screen_points.end(), is_nowhere);
      if (to - from > 1) stroke({from, to}, pen);
      from = std::find_if_not(to, screen_points.end(), is_nowhere);
    }
    return;
  }
  const course::Quantity* named = role_ == Role::ghost ? nullptr : quantity_of(pen.ink);
  if (named != nullptr && role_ != Role::thumbnail && ui_.hovers(area_) &&
      passes_near(screen_points, ui_.mouse())) {
    ui_.point_at(named);
  }
  const std::span<const Vec2> once = screen_points.first(screen_points.size() - (closed ? 1 : 0));
  double width = role_ == Role::thumbnail ? std::max(1.0, pen.width * 0.7) : pen.width;
  if (ui_.is_lit(named)) {
    ui_.lit_zones.insert(ui_.zone);
    ui_.paint.polyline(once, colour_of(pen.ink, 0.22), width + 8, closed);
    width += 1.5;
    pen.alpha = 1;
  }
  note_line(screen_points, pen);
  if (pen.dashed) {
    dash(screen_points, colour_of(pen.ink, pen.alpha), width);
  } else {
    ui_.paint.polyline(once, colour_of(pen.ink, pen.alpha), width, closed);
  }
}

void Canvas::dash(std::span<const Vec2> screen_points, Colour colour, double width) {
  constexpr double drawn = 6;
  constexpr double period = 11;
  // A line thrown far off screen would otherwise be cut into millions of dashes.
  constexpr double longest = 4000;
  const Rect nearby = area_.grown(period);
  // And a scribble into hundreds of thousands.
  int dashes_left = 4000;
  double phase = 0;
  for (std::size_t i = 1; i < screen_points.size() && dashes_left > 0; ++i) {
    const Vec2 from = screen_points[i - 1];
    const double length = length_of(screen_points[i] - from);
    if (!(length > 0)) continue;
    const Vec2 along = (screen_points[i] - from) / length;
    for (int n = 0; n * period - phase < std::min(length, longest); ++n) {
      const double start = n * period - phase;
      const Vec2 begin = from + along * std::max(start, 0.0);
      if (start + drawn <= 0 || !nearby.contains(begin)) continue;
      ui_.paint.line(begin, from + along * std::min(start + drawn, length), colour, width);
      --dashes_left;
    }
    phase = std::fmod(phase + length, period);
  }
}

void Canvas::line(Vec2 from, Vec2 to, Pen pen) {
  // Level and upright lines are a plot's guides, not its data.
  if (recorded_as_ && from.x != to.x && from.y != to.y) record(std::array{from, to}, pen);
  stroke(std::array{mapping_.to_screen(from), mapping_.to_screen(to)}, pen);
}

void Canvas::arrow(Vec2 from, Vec2 to, Pen pen) {
  const Vec2 tail = mapping_.to_screen(from);
  const Vec2 tip = mapping_.to_screen(to);
  const double length = length_of(tip - tail);
  if (!(length > 1) || std::isinf(length)) return;
  const Vec2 back = (tail - tip) * (std::min(7 + 2 * pen.width, length * 0.6) / length);
  const Vec2 aside = Vec2{-back.y, back.x} * 0.45;
  stroke(std::array{tail, tip + back * 0.8}, pen);
  ui_.paint.polygon(std::array{tip, tip + back - aside, tip + back + aside},
                    colour_of(pen.ink, pen.alpha));
}

void Canvas::measure(Vec2 from, Vec2 to, Pen pen) {
  const std::array<Vec2, 2> ends = {mapping_.to_screen(from), mapping_.to_screen(to)};
  const Vec2 along = ends[1] - ends[0];
  if (!(length_of(along) > 0)) return;
  const Vec2 aside = Vec2{-along.y, along.x} * (5 / length_of(along));
  stroke(ends, pen);
  pen.dashed = false;
  for (const Vec2 end : ends) stroke(std::array{end - aside, end + aside}, pen);
}

void Canvas::polyline(std::span<const Vec2> points, Pen pen) {
  if (recorded_as_ && points.size() > 1) record(points, pen);
  if (points.size() > 1) stroke(to_screen(points), pen);
}

void Canvas::circle(Vec2 centre, double radius, Pen pen) {
  if (radius > 0) arc(centre, radius, 0, 360, pen);
}

void Canvas::arc(Vec2 centre, double radius, double from_deg, double to_deg, Pen pen) {
  const double sweep = std::clamp(to_deg - from_deg, -360.0, 360.0);
  const double wanted = 6 * std::sqrt(radius * mapping_.zoom.x) * std::abs(sweep) / 360;
  if (!(wanted > 0)) return;
  const int segments = static_cast<int>(std::clamp(wanted, 8.0, 160.0));
  std::vector<Vec2> points;
  for (int i = 0; i <= segments; ++i) {
    const double theta = (from_deg + sweep * i / segments) * pi / 180;
    points.push_back(mapping_.to_screen(centre + Vec2{std::cos(theta), std::sin(theta)} * radius));
  }
  stroke(points, pen, std::abs(sweep) == 360);
}

void Canvas::rect(Rect box, Pen pen) {
  const Rect r = to_screen(box);
  stroke(std::array{r.top_left(), Vec2{r.right(), r.y}, r.bottom_right(), Vec2{r.x, r.bottom()},
                    r.top_left()},
         pen, true);
}

void Canvas::fill_circle(Vec2 centre, double radius, Ink ink, double alpha) {
  if (role_ == Role::ghost) return;
  ui_.paint.disc(mapping_.to_screen(centre), radius * mapping_.zoom.x, colour_of(ink, alpha));
}

void Canvas::fill_rect(Rect box, Ink ink, double alpha, double rounding) {
  if (role_ == Role::ghost) return;
  if (recorded_as_ && ink.quantity != nullptr) {
    // A bar that stands on the axis is its top; a lying one is its two ends.
    const Vec2 middle = box.centre();
    if (box.y == 0) record(std::array{Vec2{middle.x, box.h}}, {ink});
    if (box.y != 0) record(std::array{Vec2{box.x, middle.y}, Vec2{box.right(), middle.y}}, {ink});
  }
  const Rect r = to_screen(box);
  ui_.paint.fill(r, colour_of(ink, alpha), rounding);
  if (!ui_.is_lit(quantity_of(ink))) return;
  ui_.lit_zones.insert(ui_.zone);
  ui_.paint.outline(r.grown(1), colour_of(ink), 2, rounding);
}

void Canvas::fill_polygon(std::span<const Vec2> convex_points, Ink ink, double alpha) {
  if (role_ != Role::ghost) ui_.paint.polygon(to_screen(convex_points), colour_of(ink, alpha));
}

void Canvas::dot(Vec2 centre, Ink ink, double screen_radius, double alpha) {
  if (recorded_as_) record(std::array{centre}, {ink});
  const Vec2 at = mapping_.to_screen(centre);
  if (!area_.grown(screen_radius).contains(at)) return;
  screen_radius *= role_ == Role::thumbnail ? 0.65 : fineness_;
  if (ui_.is_lit(quantity_of(ink))) {
    ui_.lit_zones.insert(ui_.zone);
    screen_radius *= 1.4;
  }
  ui_.paint.disc(at, screen_radius, colour_of(ink, alpha));
}

void Canvas::lamp(Vec2 centre, bool lit, double screen_radius) {
  if (role_ == Role::ghost) return;
  const Vec2 at = mapping_.to_screen(centre);
  const Theme& theme = ui_.theme;
  screen_radius *= fineness_;
  ui_.paint.disc(at, screen_radius, lit ? theme.good : theme.card);
  if (!lit) ui_.paint.ring(at, screen_radius - 0.5, theme.bad, 1.2);
  draw_icon(ui_, lit ? Icon::tick : Icon::cross, at, screen_radius * 1.1,
            lit ? theme.scene : theme.bad);
  crowded_.push_back(Rect::around(at, Vec2{2, 2} * screen_radius));
}

void Canvas::swarm(std::span<const Vec2> centres, double radius, Ink ink) {
  if (role_ == Role::ghost || centres.empty()) return;
  Vec2 low = centres[0];
  Vec2 high = low;
  for (const Vec2 centre : centres) {
    low = {std::min(low.x, centre.x), std::min(low.y, centre.y)};
    high = {std::max(high.x, centre.x), std::max(high.y, centre.y)};
  }
  const Rect covered = to_screen(Rect::between(low, high).grown(radius));
  const Rect needed = Rect::between(
      {std::max(covered.x, area_.x), std::max(covered.y, area_.y)},
      {std::min(covered.right(), area_.right()), std::min(covered.bottom(), area_.bottom())});
  if (!(needed.w > 0 && needed.h > 0)) return;
  Swarm& layer = ui_.paint.swarm(needed);
  const double scale = ui_.paint.scale();
  const Mapping to_bitmap = {(mapping_.origin - ui_.paint.swarm_area().top_left()) * scale,
                             mapping_.zoom * scale};
  layer.set_brush(radius * to_bitmap.zoom.x, colour_of(ink).packed());
  for (const Vec2 centre : centres) layer.stamp(to_bitmap.to_screen(centre));
}

void Canvas::haunt(const Canvas& live) {
  mapping_ = live.mapping_;
  sprite_places_ = live.sprite_places_;
  std::sort(sprite_places_.begin(), sprite_places_.end());
}

Painter& Canvas::painter() const {
  return ui_.paint;
}

void Canvas::sprite(std::string_view sheet, int cell, Vec2 centre, Pose pose) {
  Sheet& cells = ui_.paint.sheet(sheet);
  const double size = cells.cell_size() * pose.scale * mapping_.zoom.x;
  const Vec2 at = mapping_.to_screen(centre);
  if (!area_.grown(size).contains(at)) return;
  if (role_ != Role::ghost) {
    sprite_places_.emplace_back(at.x, at.y);
  } else if (std::binary_search(sprite_places_.begin(), sprite_places_.end(),
                                std::pair(at.x, at.y))) {
    return;
  }
  const Colour tint = role_ == Role::ghost ? ui_.theme.muted.faded(0.5) : Colour{0xffffff};
  // The chapter on animation has to show its cells changing.
  const bool still = ui_.reduced_motion && play_.chapter().formula("frame_index") == nullptr;
  SpriteLook look{cell, pose.alpha};
  if (ui_.theme.is_light()) look = on_light_ground(sheet, look);
  if (ui_.reduced_motion && cell >= 0 && cell < cells.cells()) {
    look = still ? without_flicker(sheet, look) : without_glare(sheet, look);
  }
  Costume* own = pose.built_in ? nullptr : ui_.paint.wardrobe().instead_of(sheet);
  if (own != nullptr && cell >= 0 && cell < cells.cells()) {
    const sprites::Art& art = own->art();
    const int shown = pose.own_cell ? std::max(*pose.own_cell, 0) % art.cells()
                                    : art.cell_at(still ? 0 : ticks_to_ms(tick()));
    const double angle_deg = pose.angle_deg + (pose.leftward ? 180 : 0);
    // A side view that points left would otherwise be on its back.
    const bool flipped = std::abs(std::remainder(angle_deg, 360)) > 90;
    ui_.paint.sprite(own->cell(shown, size * ui_.paint.scale()), 0, at, size, angle_deg,
                     tint.faded(pose.alpha), flipped);
  } else {
    ui_.paint.sprite(cells, look.cell, at, size, pose.angle_deg, tint.faded(look.alpha));
  }
  if (size >= 12 && crowded_.size() < 64)
    crowded_.push_back(Rect::around(at, Vec2{0.8, 0.8} * size));
}

}  // namespace shmup::ui
