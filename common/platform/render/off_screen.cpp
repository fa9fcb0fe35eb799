#include "common/platform/render/off_screen.h"

#include <glad/gl.h>

#include <algorithm>
#include <cfloat>

#include "common/platform/render/solid_fill.h"
#include "common/platform/window/imgui_compat.h"
#include "common/text/message.h"

namespace shmup::platform {
namespace {

// While it lives, drawing goes to it and not to the window.
class SpareCanvas {
 public:
  SpareCanvas(int width, int height) {
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &window_buffer_);
    glGenFramebuffers(1, &buffer_);
    glGenRenderbuffers(1, &colours_);
    glBindRenderbuffer(GL_RENDERBUFFER, colours_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, width, height);
    glBindFramebuffer(GL_FRAMEBUFFER, buffer_);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours_);
  }
  ~SpareCanvas() {
    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<GLuint>(window_buffer_));
    glDeleteFramebuffers(1, &buffer_);
    glDeleteRenderbuffers(1, &colours_);
  }
  SpareCanvas(const SpareCanvas&) = delete;

 private:
  GLint window_buffer_ = 0;
  GLuint buffer_ = 0;
  GLuint colours_ = 0;
};

}  // namespace

void begin_off_screen_frame(Vec2 pixels) {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::GetIO().DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
  set_mouse({-FLT_MAX, -FLT_MAX}, false);
  ImGui::NewFrame();
}

void discard_off_screen_frame() {
  ImGui::EndFrame();
}

Image finish_off_screen_frame(std::uint32_t background) {
  ImGui::Render();
  ImDrawData& frame = *ImGui::GetDrawData();
  const auto width = static_cast<int>(frame.DisplaySize.x);
  const auto height = static_cast<int>(frame.DisplaySize.y);
  const SpareCanvas canvas(width, height);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw BadInput({"save.no_room_to_draw"});
  }
  clear_patch({0, 0, width, height}, background);
  ImGui_ImplOpenGL3_RenderDrawData(&frame);
  return read_frame_buffer(width, height);
}

Image read_frame_buffer(int width, int height) {
  Image image{width, height};
  image.pixels.resize(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  // OpenGL's rows go upwards.
  const auto row = [&](std::ptrdiff_t y) { return image.pixels.begin() + y * image.width; };
  for (int y = 0; y < image.height / 2; ++y) {
    std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
  }
  for (std::uint32_t& pixel : image.pixels) pixel |= IM_COL32_A_MASK;
  return image;
}

}  // namespace shmup::platform
