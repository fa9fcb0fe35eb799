// A picture that many small discs are plotted into. One textured rectangle costs a software
// renderer far less than a triangle pair for each of ten thousand bullets.
#pragma once

#include <cstdint>
#include <vector>

#include "common/math/shapes.h"
#include "common/platform/render/image.h"

namespace shmup::ui {

class Swarm {
 public:
  void clear(int width, int height);
  void set_brush(double radius, std::uint32_t packed_colour);
  void stamp(Vec2 centre);  // in the picture's pixels

  void upload();
  unsigned uploads() const { return uploads_; }
  unsigned texture_name() { return texture_.name(); }

 private:
  platform::Image image_;
  platform::Texture texture_{image_};
  std::vector<int> half_widths_;  // of each row of the disc, from the top
  std::uint32_t colour_ = 0;
  unsigned uploads_ = 0;
};

}  // namespace shmup::ui
