// The pixels that a sprite covers in any of its cells, and the shapes that fit round them.
#pragma once

#include <vector>

#include "common/math/shapes.h"
#include "common/platform/render/image.h"

namespace shmup::sprites {

// Lengths are in the cell's pixels, from its top-left corner. A pixel is a unit square.
class Silhouette {
 public:
  // `strip` is a row of square cells. A pixel counts when it is at least half opaque.
  explicit Silhouette(const platform::Image& strip);

  int cell_size() const { return cell_size_; }
  // Each unbroken stretch of a row. With none, the shapes below have no size.
  const std::vector<Rect>& runs() const { return runs_; }
  double area() const { return area_; }
  Rect tight_box() const { return box_; }
  // The smallest circle that holds every pixel whole.
  Vec2 centre() const { return centre_; }
  double radius() const { return radius_; }

  double area_inside(Rect box) const;
  double area_inside(Vec2 centre, double radius) const;

 private:
  void fit_circle(std::vector<Vec2> points);

  int cell_size_;
  std::vector<Rect> runs_;
  double area_ = 0;
  Rect box_;
  Vec2 centre_;
  double radius_ = 0;
};

}  // namespace shmup::sprites
