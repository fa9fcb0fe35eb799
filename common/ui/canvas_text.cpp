// Places the canvas's text so that no two pieces cover each other.
#include <algorithm>
#include <array>
#include <cmath>

#include "common/ui/canvas.h"
#include "common/ui/ui.h"

namespace shmup::ui {
namespace {

Vec2 direction_of(Side side) {
  constexpr std::array<Vec2, 5> directions = {{{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  return directions[static_cast<std::size_t>(side)];
}

Rect beside(Vec2 anchor, Vec2 size, Vec2 direction, double gap) {
  return Rect::around(
      anchor + Vec2{direction.x * (size.x / 2 + gap), direction.y * (size.y / 2 + gap)}, size);
}

double shared_area(Rect a, Rect b) {
  return std::max(0.0, std::min(a.right(), b.right()) - std::max(a.x, b.x)) *
         std::max(0.0, std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y));
}

bool meets_any(Rect box, const std::vector<Rect>& others) {
  return std::any_of(others.begin(), others.end(),
                     [box](Rect other) { return shared_area(box, other) > 0; });
}

Rect moved_inside(Rect box, Rect area) {
  box.x = std::max(area.x, std::min(box.x, area.right() - box.w));
  box.y = std::max(area.y, std::min(box.y, area.bottom() - box.h));
  return box;
}

Font font_for(TextSize size, Rect area, Canvas::Role role) {
  // Text grows a little with a large scene, so that it stays in proportion.
  const double normal = role == Canvas::Role::half || area.h < 330 ? 13 : area.h < 560 ? 14 : 18;
  switch (size) {
    case TextSize::small:
      return {Face::sans, normal == 18 ? 15 : normal - 1};
    case TextSize::normal:
      return {Face::sans, normal};
    case TextSize::large:
      return {Face::bold, normal == 18 ? 23.0 : normal == 14 ? 18 : 16};
    case TextSize::huge:
      break;
  }
  return {Face::bold, normal == 18 ? 44.0 : 23.0};
}

}  // namespace

void Canvas::text(Vec2 at, std::string words, Ink ink, Side side, TextSize size) {
  if (role_ == Role::ghost || role_ == Role::thumbnail) return;
  words_.push_back({mapping_.to_screen(at), std::move(words), ink, side, size, false});
}

void Canvas::label(Vec2 anchor, std::string words, Ink ink, Side side) {
  if (role_ == Role::ghost || role_ == Role::thumbnail) return;
  words_.push_back(
      {mapping_.to_screen(anchor), std::move(words), ink, side, TextSize::normal, true});
}

std::optional<Rect> Canvas::find_room(const Words& words, Vec2 size) const {
  const Vec2 wanted = direction_of(words.side);
  if (!words.movable) {
    const Rect box = moved_inside(beside(words.anchor, size, wanted, 3), area_);
    if (meets_any(box.grown(-1.5), taken_) || box.w > area_.w + 6) return std::nullopt;
    return box;
  }
  constexpr std::array<Vec2, 8> around = {
      {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
  const Rect ideal = beside(words.anchor, size, wanted, 7);
  std::optional<Rect> best;
  double best_cost = 0;
  const auto consider = [&](Rect box) {
    box = moved_inside(box, area_.grown(-2));
    if (meets_any(box, taken_)) return;
    const Vec2 shift = box.centre() - ideal.centre();
    double cost = std::abs(shift.x) / 2 + std::abs(shift.y);
    for (const Rect& busy : crowded_) cost += shared_area(box, busy) / 5;
    if (!best || cost < best_cost) {
      best = box;
      best_cost = cost;
    }
  };
  consider(ideal);
  for (const double gap : {7.0, 18.0, 32.0, 52.0, 76.0}) {
    if (best && best_cost < gap - 6) break;
    for (const Vec2 direction : around) consider(beside(words.anchor, size, direction, gap));
  }
  return best;
}

void Canvas::draw_words(const Words& words) {
  // Text about something out of view would only mislead.
  if (words.text.empty() || !area_.grown(words.movable ? 12 : 1).contains(words.anchor)) return;
  const Font font = font_for(words.size, area_, role_);
  const Vec2 size = {ui_.paint.width(words.text, font) + 6, font.size * 1.24 + 1};
  const std::optional<Rect> box = find_room(words, size);
  if (!box) {
    ui_.misfits.insert("no room for \"" + words.text + "\"");
    return;
  }
  taken_.push_back(*box);
  if (words.movable) {
    const Vec2 edge = {std::clamp(words.anchor.x, box->x, box->right()),
                       std::clamp(words.anchor.y, box->y, box->bottom())};
    if (std::abs(edge.x - words.anchor.x) + std::abs(edge.y - words.anchor.y) > 28) {
      ui_.paint.line(words.anchor, edge, colour_of(words.ink, 0.5));
    }
    ui_.paint.fill(*box, ui_.theme.scene.faded(0.75), 4);
  }
  ui_.spotlight(quantity_of(words.ink), {box->x + 3, box->y, box->w - 6, box->h});
  ui_.paint.text(box->centre(), words.text, font, colour_of(words.ink), Align::centre);
}

}  // namespace shmup::ui
