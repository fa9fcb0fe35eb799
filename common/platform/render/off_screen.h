// A frame of any size that the window never shows, between two of its own.
#pragma once

#include <cstdint>

#include "common/math/shapes.h"
#include "common/platform/render/image.h"

namespace shmup::platform {

void begin_off_screen_frame(Vec2 pixels);
void discard_off_screen_frame();
// Throws BadInput if the graphics card has no room for it.
Image finish_off_screen_frame(std::uint32_t background);

// The one that is being drawn to, made opaque.
Image read_frame_buffer(int width, int height);

}  // namespace shmup::platform
