#include "common/platform/render/presenter.h"

#include <glad/gl.h>
#include <imgui_impl_opengl3.h>

#include <string_view>
#include <utility>

#include "common/platform/render/solid_fill.h"

namespace shmup::platform {

Presenter::Presenter() {
  const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  software_ = name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

void Presenter::draw(ImDrawData& frame, std::uint32_t background) {
  const auto width = static_cast<int>(frame.DisplaySize.x);
  const auto height = static_cast<int>(frame.DisplaySize.y);
  std::vector<Patch> patches = {{0, 0, width, height}};
  // The first frame is being waited for, so it does nothing for the sake of the next.
  const bool patching = software_ && std::exchange(started_, true);
  if (patching) {
    if (!last_frame_is_still_there()) damage_.forget();
    patches = damage_.compare(frame);
    cut_down(frame, patches);
  }
  glEnable(GL_SCISSOR_TEST);
  for (const Patch patch : patches) clear_patch(patch, background);
  ImGui_ImplOpenGL3_RenderDrawData(&frame);
  if (patching) {
    signature_ = (background ^ (1 + ++frames_ % 7)) & ~IM_COL32_A_MASK;
    clear_patch({0, height - 1, 1, height}, signature_);
  }
  glDisable(GL_SCISSOR_TEST);
}

// OpenGL does not promise that a buffer survives being shown, so each frame signs a corner pixel
// with a shade too slight to see, and the next one looks for it.
bool Presenter::last_frame_is_still_there() const {
  std::uint32_t corner = 0;
  glReadPixels(0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &corner);
  return (corner & ~IM_COL32_A_MASK) == signature_;
}

}  // namespace shmup::platform
