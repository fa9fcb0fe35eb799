#include "common/platform/render/solid_fill.h"

#include <glad/gl.h>

#include <cstdint>

namespace shmup::platform {
namespace {

// Mesa takes 10 ms to compile the shaders that clear part of a window. The first frame, which is
// being waited for, is quicker without them.
bool has_cleared_once = false;

// The back end sets its own scissor again before it draws anything else.
void clear_clip_rectangle(const ImDrawList* /*list*/, const ImDrawCmd* command) {
  const auto colour = reinterpret_cast<std::uintptr_t>(command->UserCallbackData);
  clear_patch(clip_of(*command), static_cast<ImU32>(colour));
}

}  // namespace

void clear_patch(Patch patch, ImU32 packed_colour) {
  if (patch.right <= patch.left || patch.bottom <= patch.top) return;
  const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(packed_colour);
  glScissor(patch.left, static_cast<int>(ImGui::GetIO().DisplaySize.y) - patch.bottom,
            patch.right - patch.left, patch.bottom - patch.top);
  glClearColor(colour.x, colour.y, colour.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  has_cleared_once = true;
}

void add_solid_fill(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour) {
  if (!has_cleared_once) return list.AddRectFilled(low, high, colour);
  list.PushClipRect(low, high, true);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the colour travels in the callback's pointer.
  list.AddCallback(clear_clip_rectangle, reinterpret_cast<void*>(std::uintptr_t{colour}));
  list.PopClipRect();
}

}  // namespace shmup::platform
