// Writes pictures of one size as a GIF that loops.
#pragma once

#include <memory>
#include <string>

#include "common/platform/render/image.h"

namespace shmup::sprites {

class GifWriter {
 public:
  GifWriter();
  GifWriter(GifWriter&&) noexcept;
  ~GifWriter();

  // Each gets its own 256 commonest colours.
  void add(const platform::Image& picture, int hundredths);
  std::string finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shmup::sprites
