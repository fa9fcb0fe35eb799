// The page's canvas as the window. The page has made the WebGL context, and it asks for each frame,
// so the calls that block are left undefined: a program that needs one does not link.
#include "common/platform/window/window.h"

#include <algorithm>
#include <array>
#include <utility>

#include "common/platform/render/presenter.h"
#include "common/platform/web/page.h"
#include "common/platform/window/event_queue.h"
#include "common/platform/window/imgui_compat.h"
#include "common/platform/window/web/finger_scroll.h"

namespace shmup::platform {
namespace {

constexpr double tap_slack = 8;  // in CSS pixels

bool laying_out_again = false;

const char* css_cursor(ImGuiMouseCursor cursor) {
  switch (cursor) {
    case ImGuiMouseCursor_Hand:
      return "pointer";
    case ImGuiMouseCursor_TextInput:
      return "text";
    case ImGuiMouseCursor_ResizeEW:
      return "ew-resize";
    case ImGuiMouseCursor_ResizeNS:
      return "ns-resize";
    default:
      return "default";
  }
}

void use_page_clipboard() {
  ImGuiIO& io = ImGui::GetIO();
  io.SetClipboardTextFn = [](void*, const char* text) { page::call("copy", text); };
  io.GetClipboardTextFn = [](void*) {
    static std::string pasted;
    pasted = page::call("pasted");
    return pasted.c_str();
  };
}

}  // namespace

Window::Window(const WindowOptions& options) : options_(options) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  take_input_at_once();
  use_page_clipboard();
  ImGui_ImplOpenGL3_Init("#version 300 es");
  events_ = std::make_unique<EventQueue>(nullptr);
  presenter_ = std::make_unique<Presenter>();
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui::DestroyContext();
}

Events Window::poll() {
  events_->collect();
  return events_->next_frame();
}

bool Window::has_events() const {
  return events_->waiting();
}

double Window::now() const {
  return page::number("seconds");
}

void Window::begin_frame() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  // A frame that is laid out again takes no time, or a slow one would make a tapped key repeat.
  const double seconds = std::exchange(laying_out_again, false) ? 0 : now() - ImGui::GetTime();
  io.DeltaTime = std::max(static_cast<float>(seconds), 1e-5F);
  const Vec2 pixels = size();
  const Vec2 mouse = events_->mouse();
  io.DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
  set_mouse({static_cast<float>(mouse.x), static_cast<float>(mouse.y)}, events_->mouse_down());
  ImGui::NewFrame();
  if (touchscreen().in_use) {
    scroll_with_finger(static_cast<float>(tap_slack * display_scale()));
  }
}

void Window::discard_frame() {
  laying_out_again = true;
  ImGui::EndFrame();
}

void Window::redraw_everything() {
  presenter_->redraw_everything();
}

void Window::finish_frame(std::uint32_t background) {
  page::call("setCursor", css_cursor(ImGui::GetMouseCursor()));
  ImGui::Render();
  presenter_->draw(*ImGui::GetDrawData(), background);
}

Vec2 Window::size() const {
  std::array<double, 2> pixels{};
  page::numbers("size", 0, pixels);
  return {pixels[0], pixels[1]};
}

double Window::display_scale() const {
  return page::number("density");
}

Touchscreen Window::touchscreen() const {
  return {page::number("pointerIsFinger") != 0, page::number("keyboardHeight")};
}

// A hidden page is given no frames.
bool Window::minimised() const {
  return false;
}

bool Window::closing() const {
  return false;
}

// A page stays open, so leaving the app only hands the keyboard back.
void Window::close() {
  page::call("releaseKeyboard");
}

void Window::toggle_fullscreen() {
  page::call("toggleFullscreen");
}

}  // namespace shmup::platform
