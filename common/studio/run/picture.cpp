#include "common/studio/run/picture.h"

#include <algorithm>
#include <cmath>

#include "common/math/plane.h"
#include "common/text/text.h"

namespace shmup::studio {
namespace {

using ShapeKind = Shape::Kind;

Rect rect_holding(Vec2 a, Vec2 b, Vec2 c) {
  return Rect::between({std::min({a.x, b.x, c.x}), std::min({a.y, b.y, c.y})},
                       {std::max({a.x, b.x, c.x}), std::max({a.y, b.y, c.y})});
}

// Negative inside it.
double distance_outside(Rect box, Vec2 point) {
  return std::max(std::abs(point.x - box.centre().x) - box.w / 2,
                  std::abs(point.y - box.centre().y) - box.h / 2);
}

double distance_from(const Picture& picture, const Shape& shape, Vec2 point) {
  const Vec2 away = point - shape.a;
  switch (shape.kind) {
    case ShapeKind::disc:
      return length_of(away) - shape.size;
    case ShapeKind::sprite:
      return length_of(away) - 0.4 * shape.size;
    case ShapeKind::arc:
      return std::abs(length_of(away) - shape.size) - 1;
    case ShapeKind::frame:
      return std::abs(distance_outside(picture.bounds_of(shape), point)) - 1;
    case ShapeKind::line: {
      const Vec2 way = shape.b - shape.a;
      const double along =
          (away.x * way.x + away.y * way.y) / std::max(1e-9, way.x * way.x + way.y * way.y);
      return length_of(away - way * std::clamp(along, 0.0, 1.0)) - shape.size / 2;
    }
    default:
      return distance_outside(picture.bounds_of(shape), point);
  }
}

}  // namespace

Rect Picture::bounds_of(const Shape& shape) const {
  switch (shape.kind) {
    case ShapeKind::disc:
    case ShapeKind::arc:
      return Rect::around(shape.a, Vec2{2, 2} * shape.size);
    case ShapeKind::sprite:
      return Rect::around(shape.a, {shape.size, shape.size});
    case ShapeKind::triangle:
      return rect_holding(shape.a, shape.b, shape.c);
    case ShapeKind::line:
      return rect_holding(shape.a, shape.b, shape.b).grown(shape.size / 2);
    case ShapeKind::text: {
      const std::string& text = texts[static_cast<std::size_t>(shape.item)];
      // A character of three bytes is about twice as wide as one of one.
      const double width =
          static_cast<double>(text.size() + count_characters(text)) * 0.28 * shape.size;
      return {shape.a.x - width * shape.variant / 2, shape.a.y - 0.6 * shape.size, width,
              1.2 * shape.size};
    }
    case ShapeKind::stars:
      return whole_world;
    default:
      return rect_holding(shape.a, shape.a + shape.b, shape.a);
  }
}

std::optional<std::size_t> Picture::shape_at(Vec2 point, double slack) const {
  std::optional<std::size_t> nearest;
  for (std::size_t i = shapes.size(); i-- > 0;) {
    const Rect bounds = bounds_of(shapes[i]);
    if (bounds.w >= world_width && bounds.h >= world_height && shapes[i].kind != ShapeKind::line)
      continue;
    const double distance = distance_from(*this, shapes[i], point);
    if (distance >= slack) continue;
    slack = distance;
    nearest = i;
    if (distance <= 0) break;
  }
  return nearest;
}

}  // namespace shmup::studio
