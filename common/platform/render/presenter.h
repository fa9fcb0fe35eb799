// Puts a finished Dear ImGui frame into the frame buffer.
#pragma once

#include <cstdint>

#include "common/platform/render/damage.h"

namespace shmup::platform {

class Presenter {
 public:
  Presenter();

  // Under a software renderer it redraws only what has changed.
  void draw(ImDrawData& frame, std::uint32_t background);
  void redraw_everything() { damage_.forget(); }

 private:
  bool last_frame_is_still_there() const;

  Damage damage_;
  bool software_ = false;
  bool started_ = false;
  std::uint32_t frames_ = 0;
  std::uint32_t signature_ = 0;
};

}  // namespace shmup::platform
