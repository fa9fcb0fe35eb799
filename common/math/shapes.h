// Plain points and rectangles.
#pragma once

namespace shmup {

struct Vec2 {
  double x = 0;
  double y = 0;

  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
  constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
  constexpr bool operator==(const Vec2&) const = default;
};

// Given by its top-left corner.
struct Rect {
  double x = 0;
  double y = 0;
  double w = 0;
  double h = 0;

  static constexpr Rect around(Vec2 centre, Vec2 size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
  }
  static constexpr Rect between(Vec2 top_left, Vec2 bottom_right) {
    return {top_left.x, top_left.y, bottom_right.x - top_left.x, bottom_right.y - top_left.y};
  }

  constexpr double right() const { return x + w; }
  constexpr double bottom() const { return y + h; }
  constexpr Vec2 top_left() const { return {x, y}; }
  constexpr Vec2 bottom_right() const { return {right(), bottom()}; }
  constexpr Vec2 centre() const { return {x + w / 2, y + h / 2}; }
  constexpr Vec2 size() const { return {w, h}; }
  constexpr Rect grown(double by) const { return {x - by, y - by, w + 2 * by, h + 2 * by}; }
  constexpr bool contains(Vec2 point) const {
    return point.x >= x && point.x < x + w && point.y >= y && point.y < y + h;
  }
  constexpr bool operator==(const Rect&) const = default;
};

}  // namespace shmup
