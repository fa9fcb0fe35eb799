// What one call of a game's `draw` has drawn, in the world's px.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/math/shapes.h"
#include "common/studio/code/build.h"

namespace shmup::studio {

constexpr std::size_t most_shapes = 50'000;

struct Shape {
  enum class Kind : std::uint8_t { disc, arc, box, frame, triangle, line, text, sprite, stars };

  Kind kind = Kind::disc;
  std::uint8_t variant = 0;  // a text's Align; 1 for a sprite that is upside down
  std::uint32_t rgb = 0;
  double alpha = 1;
  Vec2 a;           // a centre, a corner, or a text's point
  Vec2 b;           // a second point; a rectangle's size; an arc's angles; a sprite's angle, in x
  Vec2 c;           // a third point
  double size = 0;  // a radius, a line's width, a text's height, a sprite's side, the stars' scroll
  int item = 0;     // which text, or which sprite
  int cell = 0;

  bool operator==(const Shape&) const = default;
};

struct Picture {
  std::vector<Shape> shapes;  // the last is on top
  std::vector<std::string> texts;
  std::shared_ptr<const Build> build;                // for its sprites
  std::int64_t steps = 0;                            // that its tick and its drawing took
  std::optional<Mistake> fault;                      // that cut it short
  std::vector<std::pair<std::size_t, Vec2>> shifts;  // each moves the shapes from this one on
  std::optional<std::vector<double>> heard;          // as in Outside

  // A text's is a guess, since only a font knows.
  Rect bounds_of(const Shape& shape) const;
  // The topmost at a point, or else the nearest within `slack`. Stars and veils are passed over.
  std::optional<std::size_t> shape_at(Vec2 point, double slack) const;
};

}  // namespace shmup::studio
