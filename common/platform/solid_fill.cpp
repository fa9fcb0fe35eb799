#include "common/platform/solid_fill.h"

#include <glad/gl.h>

#include <cstdint>

namespace shmup::platform {
namespace {

// The back end sets its own scissor again before it draws anything else.
void clear_clip_rectangle(const ImDrawList* /*list*/, const ImDrawCmd* command) {
  const ImVec4 clip = command->ClipRect;
  if (clip.z <= clip.x || clip.w <= clip.y) return;
  const auto packed =
      static_cast<ImU32>(reinterpret_cast<std::uintptr_t>(command->UserCallbackData));
  const ImVec4 colour = ImGui::ColorConvertU32ToFloat4(packed);
  glScissor(static_cast<int>(clip.x), static_cast<int>(ImGui::GetIO().DisplaySize.y - clip.w),
            static_cast<int>(clip.z - clip.x), static_cast<int>(clip.w - clip.y));
  glClearColor(colour.x, colour.y, colour.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}

}  // namespace

void add_solid_fill(ImDrawList& list, ImVec2 low, ImVec2 high, ImU32 colour) {
  list.PushClipRect(low, high, true);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the colour travels in the callback's pointer.
  list.AddCallback(clear_clip_rectangle, reinterpret_cast<void*>(std::uintptr_t{colour}));
  list.PopClipRect();
}

}  // namespace shmup::platform
