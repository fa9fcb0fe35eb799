#include "common/ui/typeset.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

using formula::Box;
using Kind = Box::Kind;

// One pass both measures and draws, so the two cannot disagree.
class Typesetter {
 public:
  Typesetter(Ui& ui, bool drawing) : ui_(ui), drawing_(drawing) {}

  Extent set(const Box& box, Vec2 at, double size) const {
    switch (box.kind) {
      case Kind::text:
        return text(box.text, ui_.quantity(box.name), at, size, ui_.theme.text);
      case Kind::word:
        return text(" " + ui_.tr(box.text) + " ", nullptr, at, size, ui_.theme.muted);
      case Kind::row:
        return row(box, at, size);
      case Kind::fraction:
        return fraction(box, at, size);
      case Kind::power:
        return power(box, at, size);
      case Kind::root:
        return root(box.children[0], at, size);
      case Kind::verdict:
        return verdict(box.text == "true", at, size);
      case Kind::brackets:
      case Kind::floor:
      case Kind::bars:
        break;
    }
    return fenced(box, at, size);
  }

 private:
  static double smaller(double size, double factor) {
    return std::max(10.0, std::round(size * factor));
  }

  void stroke(std::initializer_list<Vec2> points, double size) const {
    if (drawing_) ui_.paint.polyline({points.begin(), points.size()}, ui_.theme.text, size / 15);
  }

  Extent text(const std::string& words, const course::Quantity* named, Vec2 at, double size,
              Colour colour) const {
    const Font font{Face::sans, size};
    const Extent extent{ui_.paint.width(words, font), 0.6 * size, 0.6 * size};
    if (!drawing_) return extent;
    ui_.spotlight(named, {at.x, at.y - extent.above, extent.width, extent.above + extent.below});
    ui_.paint.text(at, words, font, named != nullptr ? ui_.theme.hue(named->hue) : colour);
    return extent;
  }

  Extent row(const Box& box, Vec2 at, double size) const {
    Extent whole;
    for (const Box& child : box.children) {
      const Extent part = set(child, {at.x + whole.width, at.y}, size);
      whole = {whole.width + part.width, std::max(whole.above, part.above),
               std::max(whole.below, part.below)};
    }
    return whole;
  }

  Extent fraction(const Box& box, Vec2 at, double size) const {
    const double inner = smaller(size, 0.82);
    const Extent top = measure_box(ui_, box.children[0], inner);
    const Extent bottom = measure_box(ui_, box.children[1], inner);
    const double width = std::max(top.width, bottom.width) + 8;
    if (drawing_) {
      set(box.children[0], {at.x + (width - top.width) / 2, at.y - top.below - 1}, inner);
      set(box.children[1], {at.x + (width - bottom.width) / 2, at.y + bottom.above + 2}, inner);
      ui_.paint.fill({at.x + 2, at.y, width - 4, 1}, ui_.theme.text);
    }
    return {width, top.above + top.below, bottom.above + bottom.below + 1};
  }

  Extent power(const Box& box, Vec2 at, double size) const {
    const Extent base = set(box.children[0], at, size);
    const double lift = base.above - 0.3 * size;
    const Extent exponent =
        set(box.children[1], {at.x + base.width + 2, at.y - lift}, smaller(size, 0.66));
    return {base.width + exponent.width + 2, lift + exponent.above, base.below};
  }

  Extent root(const Box& inside, Vec2 at, double size) const {
    const double sign = 0.7 * size;
    const Extent body = set(inside, {at.x + sign, at.y}, size);
    const double top = at.y - body.above - 1;
    stroke({{at.x, at.y + 0.1 * size},
            {at.x + 0.2 * sign, at.y},
            {at.x + 0.48 * sign, at.y + body.below - 1},
            {at.x + 0.85 * sign, top},
            {at.x + sign + body.width + 2, top}},
           size);
    return {sign + body.width + 3, body.above + 3, body.below};
  }

  Extent fenced(const Box& box, Vec2 at, double size) const {
    const double side = 0.42 * size;
    const Extent body = set(box.children[0], {at.x + side, at.y}, size);
    const double top = at.y - body.above + 1.5;
    const double bottom = at.y + body.below - 0.5;
    for (const double inward : {1.0, -1.0}) {
      const double x = inward > 0 ? at.x + 0.3 * side : at.x + body.width + 1.7 * side;
      const auto point = [&](double in, double down) {
        return Vec2{x + inward * in * side, top + (bottom - top) * down};
      };
      if (box.kind == Kind::bars) stroke({point(0.2, 0), point(0.2, 1)}, size);
      if (box.kind == Kind::floor) stroke({point(0, 0), point(0, 1), point(0.8, 1)}, size);
      if (box.kind == Kind::brackets) {
        stroke({point(0.5, 0), point(0.22, 0.14), point(0.06, 0.32), point(0, 0.5),
                point(0.06, 0.68), point(0.22, 0.86), point(0.5, 1)},
               size);
      }
    }
    return {body.width + 2 * side, body.above, body.below};
  }

  Extent verdict(bool holds, Vec2 at, double size) const {
    if (drawing_) {
      draw_icon(ui_, holds ? Icon::tick : Icon::cross, {at.x + 0.6 * size, at.y}, 0.62 * size,
                holds ? ui_.theme.good : ui_.theme.bad);
    }
    return {size, 0.5 * size, 0.5 * size};
  }

  Ui& ui_;
  bool drawing_;
};

constexpr double hanging_indent = 18;

// The same maths as a row, whose parts can go on different lines.
std::vector<Box> opened(const Box& box) {
  const auto sign = [](const char* text) { return Box{Kind::text, text}; };
  const std::vector<Box>& parts = box.children;
  switch (box.kind) {
    case Kind::fraction:
      return {
          {Kind::brackets, "", "", {parts[0]}}, sign(" / "), {Kind::brackets, "", "", {parts[1]}}};
    case Kind::power:
      return {parts[0], {Kind::power, "", "", {sign(""), parts[1]}}};
    case Kind::root:
      return {sign("√("), parts[0], sign(")")};
    case Kind::brackets:
      return {sign("("), parts[0], sign(")")};
    case Kind::floor:
      return {sign("floor("), parts[0], sign(")")};
    case Kind::bars:
      return {sign("|"), parts[0], sign("|")};
    default:
      return parts;
  }
}

// A line may break between pieces: before a sign, or where a piece would be longer than a line.
void add_pieces(Ui& ui, const Box& box, double size, double room, std::vector<Box>& pieces) {
  const double width = measure_box(ui, box, size).width;
  const bool is_exponent = box.kind == Kind::power && box.children[0].children.empty();
  if (!box.children.empty() && !is_exponent && (box.kind == Kind::row || width > room)) {
    for (const Box& part : opened(box)) add_pieces(ui, part, size, room, pieces);
    return;
  }
  if (pieces.empty() || box.kind == Kind::word || box.text.starts_with(' ') ||
      measure_box(ui, pieces.back(), size).width + width > room + hanging_indent)
    pieces.emplace_back();
  pieces.back().children.push_back(box);
}

}  // namespace

Vec2 flow_box(Ui& ui, const formula::Box& box, Vec2 at, double size, double room) {
  const Extent whole = measure_box(ui, box, size);
  if (whole.width <= room) return {at.x + draw_box(ui, box, at, size).width, at.y};
  std::vector<Box> pieces;
  add_pieces(ui, box, size, room - 2 * hanging_indent, pieces);
  Vec2 end = at;
  for (const Box& piece : pieces) {
    if (end.x > at.x && end.x + measure_box(ui, piece, size).width > at.x + room)
      end = {at.x + hanging_indent, end.y + whole.above + whole.below + 1};
    end.x += draw_box(ui, piece, end, size).width;
    if (end.x > at.x + room + 1) ui.misfits.insert("formula too wide");
  }
  return end;
}

Extent measure_box(Ui& ui, const formula::Box& box, double size) {
  return Typesetter(ui, false).set(box, {}, size);
}

Extent draw_box(Ui& ui, const formula::Box& box, Vec2 at, double size) {
  return Typesetter(ui, true).set(box, at, size);
}

}  // namespace shmup::ui
