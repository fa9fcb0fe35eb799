// Places the canvas's text so that no two pieces cover each other, and labels avoid what is drawn.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "common/lesson/line_breaks.h"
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

// The length of the line from `from` to `to` that lies in `box`.
double length_inside(Rect box, Vec2 from, Vec2 to) {
  if (std::max(from.x, to.x) < box.x || std::min(from.x, to.x) > box.right() ||
      std::max(from.y, to.y) < box.y || std::min(from.y, to.y) > box.bottom())
    return 0;
  const Vec2 along = to - from;
  double enters = 0;
  double leaves = 1;
  const auto clip = [&](double start, double step, double low, double high) {
    if (step == 0) return;
    enters = std::max(enters, ((step > 0 ? low : high) - start) / step);
    leaves = std::min(leaves, ((step > 0 ? high : low) - start) / step);
  };
  clip(from.x, along.x, box.x, box.right());
  clip(from.y, along.y, box.y, box.bottom());
  return leaves > enters ? (leaves - enters) * std::sqrt(along.x * along.x + along.y * along.y) : 0;
}

// Words on one line, or on several where `room` is too narrow.
struct TextBlock {
  TextBlock(Painter& paint, const std::string& words, Font font, double room)
      : pitch(font.size * 1.24 + 1), size{paint.width(words, font) + 6, pitch} {
    if (size.x <= room + 6) {
      lines = {words};
      return;
    }
    const lesson::RichText text = {{words}};
    const auto measure = [&](std::size_t, std::string_view piece) {
      return paint.width(piece, font);
    };
    size = {};
    for (const lesson::Fragment& line : lesson::wrap(text, 0.9 * room, measure)) {
      lines.emplace_back(line.text);
      size = {std::max(size.x, line.width + 6), size.y + pitch};
    }
  }

  double pitch;
  Vec2 size;
  std::vector<std::string> lines;
};

}  // namespace

Font Canvas::font_for(TextSize size) const {
  // Text grows a little with a large scene, so that it stays in proportion.
  const bool compact = role_ == Role::half || area_.h < 330 || fineness_ < 1;
  const double normal = compact ? std::round(13 * fineness_) : area_.h < 560 ? 14 : 18;
  switch (size) {
    case TextSize::small:
      return {Face::sans, normal == 18 ? 15 : std::max(11.0, normal - 1)};
    case TextSize::normal:
      return {Face::sans, normal};
    case TextSize::large:
      return {Face::bold, normal == 18 ? 23.0 : normal == 14 ? 18 : normal + 3};
    case TextSize::huge:
      break;
  }
  return {Face::bold, normal == 18 ? 44.0 : fineness_ < 1 ? 18.0 : 23.0};
}

Vec2 Canvas::size_of(const std::string& words, TextSize size) const {
  if (role_ == Role::thumbnail) return {};
  return TextBlock(ui_.paint, words, font_for(size), area_.w).size / mapping_.zoom.x;
}

void Canvas::note_line(std::span<const Vec2> screen_points, const Pen& pen) {
  // Enough for any diagram. A picture with more is all lines, and no place is better than another.
  constexpr std::size_t most_lines = 300;
  constexpr double shortest = 14;
  const bool faint = pen.alpha < 0.5 || (pen.ink.tone == Tone::line && pen.width <= 1);
  if (faint || role_ == Role::ghost || role_ == Role::thumbnail) return;
  const double weight = pen.dashed ? 0.25 : 0.4 * std::min(pen.width, 3.0);
  Vec2 from = screen_points.front();
  for (const Vec2& to : screen_points.subspan(1)) {
    if (lines_.size() == most_lines) return;
    const bool far = std::abs(to.x - from.x) + std::abs(to.y - from.y) >= shortest;
    if (far || &to == &screen_points.back())
      lines_.push_back({std::exchange(from, to), to, weight});
  }
}

void Canvas::text(Vec2 at, std::string words, Ink ink, Side side, TextSize size) {
  if (role_ == Role::ghost || role_ == Role::thumbnail) return;
  words_.push_back({mapping_.to_screen(at), std::move(words), ink, side, size, false});
}

void Canvas::label(Vec2 anchor, std::string words, Ink ink, Side side) {
  if (role_ == Role::ghost || role_ == Role::thumbnail) return;
  words_.push_back(
      {mapping_.to_screen(anchor), std::move(words), ink, side, TextSize::normal, true});
}

std::optional<Rect> Canvas::fixed_place(const Words& words, Vec2 size) const {
  const Rect wanted = beside(words.anchor, size, direction_of(words.side), 3);
  constexpr std::array<Vec2, 7> nudges = {
      {{0, 0}, {0, 2}, {0, -2}, {3, 0}, {-3, 0}, {0, 4}, {0, -4}}};
  for (const Vec2 nudge : nudges) {
    const Rect box = moved_inside(Rect::around(wanted.centre() + nudge, size), area_);
    if (!meets_any(box.grown(-1.5), taken_)) return box;
  }
  return std::nullopt;
}

std::optional<Rect> Canvas::find_room(const Words& words, Vec2 size) {
  const Vec2 wanted = direction_of(words.side);
  constexpr std::array<Vec2, 8> around = {
      {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
  const Rect ideal = beside(words.anchor, size, wanted, 7 * fineness_);
  // A letter or a number that is centred on something belongs there, whatever lines meet it.
  const bool tag = words.side == Side::centre && size.x < 1.5 * size.y;
  std::optional<Rect> best;
  double best_cost = 0;
  const auto consider = [&](Rect box, double bonus = 0) {
    box = moved_inside(box, area_.grown(-2));
    if (meets_any(box, taken_)) return;
    const Vec2 shift = box.centre() - ideal.centre();
    double cost = std::abs(shift.x) / 2 + std::abs(shift.y) - bonus;
    if (best && cost >= best_cost) return;
    for (const Rect& busy : crowded_) cost += shared_area(box, busy) / 5;
    for (const Segment& line : std::span(lines_).first(tag ? 0 : lines_.size()))
      cost += line.weight * length_inside(box.grown(-1), line.from, line.to);
    if (!best || cost < best_cost) {
      best = box;
      best_cost = cost;
    }
  };
  const auto last = std::find_if(
      last_label_places_.begin(), last_label_places_.end(), [&](const LabelPlace& place) {
        return place.quantity == words.ink.quantity && place.side == words.side;
      });
  if (last != last_label_places_.end()) {
    consider(Rect::around(ideal.centre() + last->shift, size), 30);
    last_label_places_.erase(last);
  }
  consider(ideal);
  for (const double gap : {7.0, 18.0, 32.0, 52.0, 76.0}) {
    if (best && best_cost < gap - 6) break;
    for (const Vec2 direction : around)
      consider(beside(words.anchor, size, direction, gap * fineness_));
  }
  // Unnamed labels and tags come and go, and cannot be told apart from frame to frame.
  if (best && words.ink.quantity != nullptr && size.x > 2 * size.y)
    label_places_.push_back({words.ink.quantity, words.side, best->centre() - ideal.centre()});
  return best;
}

// Labels go round a knob. Fixed text cannot, so there the view is at fault.
void Canvas::keep_knobs_clear() {
  const std::size_t fixed = taken_.size();
  for (const auto& [index, ink] : knobs_) {
    const Rect knob = Rect::around(handles_[index].grip.centre(), Vec2{13, 13} * fineness_);
    for (const Rect& text : std::span(taken_).first(fixed)) {
      if (shared_area(knob, text.grown(-1)) > 0)
        ui_.misfits.insert("text on the knob " + handles_[index].id);
    }
    taken_.push_back(knob);
    crowded_.push_back(knob.grown(3));
  }
}

// It gives way to anything else in its corner.
void Canvas::draw_legend() {
  const Words legend = {area_.top_left() + Vec2{8, 15} * fineness_,
                        "x →  y ↓",
                        Tone::muted,
                        Side::right,
                        TextSize::small,
                        false};
  const Vec2 size = TextBlock(ui_.paint, legend.text, font_for(legend.size), area_.w).size;
  const Rect box = beside(legend.anchor, size, direction_of(legend.side), 3);
  if (!meets_any(box, taken_) && !meets_any(box, crowded_)) draw_words(legend);
}

void Canvas::draw_words(const Words& words) {
  // Text about something out of view would only mislead.
  if (words.text.empty() || !area_.grown(words.movable ? 12 : 1).contains(words.anchor)) return;
  const Font font = font_for(words.size);
  const TextBlock block(ui_.paint, words.text, font, area_.w);
  const std::optional<Rect> box =
      words.movable ? find_room(words, block.size) : fixed_place(words, block.size);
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
  Vec2 at = {box->centre().x, box->y + block.pitch / 2};
  for (const std::string& line : block.lines) {
    ui_.paint.text(at, line, font, colour_of(words.ink), Align::centre);
    at.y += block.pitch;
  }
}

}  // namespace shmup::ui
