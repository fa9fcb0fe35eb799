#include "common/ui/studio/picture_view.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "common/math/random.h"
#include "common/math/world.h"
#include "common/ui/wardrobe.h"

namespace shmup::ui {
namespace {

using studio::Shape;

void paint_sprite(Ui& ui, const studio::NamedSprite& sprite, int cell, Vec2 centre, double size,
                  const Shape& shape, double alpha) {
  Sheet& sheet =
      sprite.own ? ui.paint.wardrobe().costume_of(sprite.own).cell(cell, size * ui.paint.scale())
                 : ui.paint.sheet(sprite.name);
  ui.paint.sprite(sheet, sprite.own ? 0 : cell, centre, size, shape.b.x, {0xffffff, alpha},
                  shape.variant != 0);
}

bool is_a_dot(const Shape& shape) {
  return shape.kind == Shape::Kind::disc && shape.alpha == 1 && shape.size <= 8;
}

class ShapePainter {
 public:
  ShapePainter(Ui& ui, const studio::Picture& picture, Rect world)
      : ui_(ui), picture_(picture), world_(world), zoom_(world.w / world_width) {
    constexpr std::ptrdiff_t crowd = 1000;
    is_crowded_ = std::count_if(picture.shapes.begin(), picture.shapes.end(), is_a_dot) > crowd;
  }

  void paint(const Shape& shape, double opacity) {
    const Rect bounds =
        picture_.bounds_of(shape).grown(shape.kind == Shape::Kind::disc ? 0 : shape.size / 2);
    if (shape.kind != Shape::Kind::stars && (bounds.right() < 0 || bounds.bottom() < 0 ||
                                             bounds.x > world_width || bounds.y > world_height))
      return;
    const Colour colour = {shape.rgb, shape.alpha * opacity};
    const double size = shape.size * zoom_;
    switch (shape.kind) {
      case Shape::Kind::disc:
        if (is_crowded_ && is_a_dot(shape) && opacity == 1) return plot(shape);
        return ui_.paint.disc(at(shape.a), size, colour);
      case Shape::Kind::arc:
        return arc(shape, colour);
      case Shape::Kind::box:
        return ui_.paint.fill(box_of(shape), colour);
      case Shape::Kind::frame:
        return ui_.paint.outline(box_of(shape), colour, std::max(1.0, zoom_));
      case Shape::Kind::triangle:
        return triangle(shape, colour);
      case Shape::Kind::line:
        return ui_.paint.line(at(shape.a), at(shape.b), colour, size);
      case Shape::Kind::text:
        return text(shape, colour);
      case Shape::Kind::sprite:
        return paint_sprite(ui_, picture_.build->sprites()[static_cast<std::size_t>(shape.item)],
                            shape.cell, at(shape.a), size, shape, colour.alpha);
      case Shape::Kind::stars:
        return stars(ui_.reduced_motion ? 0 : shape.size, opacity);
    }
  }

 private:
  Vec2 at(Vec2 point) const { return world_.top_left() + point * zoom_; }

  Rect box_of(const Shape& shape) const {
    const Rect box = picture_.bounds_of(shape);
    return Rect::between(at(box.top_left()), at(box.bottom_right()));
  }

  // They all share the first one's place in the order of drawing.
  void plot(const Shape& dot) {
    const double scale = ui_.paint.scale();
    if (swarm_ == nullptr) swarm_ = &ui_.paint.swarm(world_);
    if (const std::pair brush(dot.size, dot.rgb); std::exchange(brush_, brush) != brush)
      swarm_->set_brush(dot.size * zoom_ * scale, Colour{dot.rgb}.packed());
    swarm_->stamp((at(dot.a) - ui_.paint.swarm_area().top_left()) * scale);
  }

  void arc(const Shape& shape, Colour colour) const {
    const double sweep = std::clamp(shape.b.y - shape.b.x, -360.0, 360.0);
    const double width = std::max(1.0, 1.5 * zoom_);
    if (std::abs(sweep) == 360)
      return ui_.paint.ring(at(shape.a), shape.size * zoom_, colour, width);
    std::array<Vec2, 41> points;
    for (std::size_t i = 0; i < points.size(); ++i) {
      const double theta =
          (shape.b.x + sweep * static_cast<double>(i) / (points.size() - 1)) * pi / 180;
      points[i] = at(shape.a + Vec2{std::cos(theta), std::sin(theta)} * shape.size);
    }
    ui_.paint.polyline(points, colour, width);
  }

  // Its edges are smooth only if its corners go clockwise.
  void triangle(const Shape& shape, Colour colour) const {
    const Vec2 b = shape.b - shape.a;
    const Vec2 c = shape.c - shape.a;
    const bool is_clockwise = b.x * c.y > b.y * c.x;
    ui_.paint.polygon(std::array{at(shape.a), at(is_clockwise ? shape.b : shape.c),
                                 at(is_clockwise ? shape.c : shape.b)},
                      colour);
  }

  // Every size has to be baked, so large ones come in steps.
  void text(const Shape& shape, Colour colour) const {
    constexpr double steps_to_double = 8;
    const double scale = ui_.paint.scale();
    const double pixels = std::min(shape.size * zoom_ * scale, 160.0);
    const double stepped =
        std::exp2(std::round(std::log2(pixels) * steps_to_double) / steps_to_double);
    if (pixels < 3) return;
    ui_.paint.text(at(shape.a), picture_.texts[static_cast<std::size_t>(shape.item)],
                   {Face::bold, stepped / scale}, colour, static_cast<Align>(shape.variant));
  }

  // As the export's engine draws them.
  void stars(double scrolled, double opacity) const {
    Random random{7};
    for (int star = 0; star < 150; ++star) {
      const double nearness = (1 + star % 3) / 3.0;
      const double moved = random.real(0, world_width) - scrolled * nearness;
      const Vec2 corner =
          at({moved - world_width * std::floor(moved / world_width), random.real(0, world_height)});
      const double size = std::max(1.0, (0.8 + nearness) * zoom_);
      ui_.paint.fill({corner.x, corner.y, size, size},
                     {0x9ca6bd, (0.3 + 0.5 * nearness) * opacity});
    }
  }

  Ui& ui_;
  const studio::Picture& picture_;
  Rect world_;
  double zoom_;
  bool is_crowded_ = false;
  Swarm* swarm_ = nullptr;
  std::optional<std::pair<double, std::uint32_t>> brush_;
};

void paint_ghost(Ui& ui, const studio::Picture& ghost, const studio::Picture& live, Rect world) {
  std::set<std::pair<double, double>> places;
  for (const Shape& shape : live.shapes) places.emplace(shape.a.x, shape.a.y);
  ShapePainter painter(ui, ghost, world);
  for (const Shape& shape : ghost.shapes) {
    if (!places.contains({shape.a.x, shape.a.y})) painter.paint(shape, 0.25);
  }
}

}  // namespace

Rect world_in(Rect area) {
  const double zoom = std::max(0.01, std::min(area.w / world_width, area.h / world_height));
  return Rect::around(area.centre(), Vec2{world_width, world_height} * zoom);
}

void draw_picture(Ui& ui, const studio::Picture& picture, Rect world, PictureLook look) {
  ui.paint.fill(world, game_ground);
  ui.paint.push_clip(world);
  ShapePainter painter(ui, picture, world);
  for (std::size_t i = 0; i < picture.shapes.size(); ++i)
    painter.paint(picture.shapes[i], i < look.solid ? 1 : 0.15);
  if (look.ghost != nullptr) paint_ghost(ui, *look.ghost, picture, world);
  ui.paint.pop_clip();
}

void draw_named_sprite(Ui& ui, const studio::NamedSprite& sprite, int cell, Vec2 centre,
                       double size) {
  paint_sprite(ui, sprite, cell, centre, size, {}, 1);
}

}  // namespace shmup::ui
