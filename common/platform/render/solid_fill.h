// Fills a large opaque rectangle without sampling a texture or blending, as Dear ImGui's own
// rectangles do. Under a software renderer that is most of the cost of a frame.
#pragma once

#include "common/platform/render/damage.h"

namespace shmup::platform {

// At once; the scissor test must be on.
void clear_patch(Patch patch, ImU32 packed_colour);

// The corners are whole pixels.
void add_solid_fill(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour);

}  // namespace shmup::platform
