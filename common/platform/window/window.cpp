#include "common/platform/window/window.h"

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui_impl_glfw.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <thread>

#include "common/platform/render/off_screen.h"
#include "common/platform/render/presenter.h"
#include "common/platform/window/event_queue.h"
#include "common/platform/window/imgui_compat.h"

namespace shmup::platform {
namespace {

[[noreturn]] void give_up(const char* key) {
  const char* reason = nullptr;
  glfwGetError(&reason);
  throw Unavailable({key, {reason != nullptr ? reason : "OpenGL 3.3"}});
}

// Zero where it is unknown.
Vec2 room_on_screen() {
  int width = 0;
  int height = 0;
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
  return {1.0 * width, 1.0 * height};
}

// The one that shows most of the window. Null if there is none at all.
GLFWmonitor* monitor_holding(GLFWwindow* window) {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  glfwGetWindowPos(window, &x, &y);
  glfwGetWindowSize(window, &width, &height);
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  GLFWmonitor* best = glfwGetPrimaryMonitor();
  int most = 0;
  for (int i = 0; i < count; ++i) {
    int left = 0;
    int top = 0;
    glfwGetMonitorPos(monitors[i], &left, &top);
    const GLFWvidmode* mode = glfwGetVideoMode(monitors[i]);
    if (mode == nullptr) continue;
    const int across = std::min(x + width, left + mode->width) - std::max(x, left);
    const int down = std::min(y + height, top + mode->height) - std::max(y, top);
    if (across <= 0 || across * down <= most) continue;
    most = across * down;
    best = monitors[i];
  }
  return best;
}

double usable_scale(float scale) {
  return std::clamp(static_cast<double>(scale), 1.0, 4.0);
}

}  // namespace

Window::Window(const WindowOptions& options) : options_(options) {
  if (glfwInit() == GLFW_FALSE) give_up("error.no_display");
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  take_input_at_once();
  if (options.open_later) return;
  try {
    attach(create());
  } catch (const Unavailable&) {
    ImGui::DestroyContext();
    glfwTerminate();
    throw;
  }
}

Window::~Window() {
  if (presenter_) {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
  }
  ImGui::DestroyContext();
  glfwTerminate();
}

void Window::open_during(const std::function<void()>& work) {
  float scale = 1;
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
  expected_scale_ = usable_scale(scale);
  expected_size_ = Vec2{1.0 * options_.width, 1.0 * options_.height} * expected_scale_;
  if (const Vec2 room = room_on_screen(); room.x > 0 && room.y > 0)
    expected_size_ = {std::min(expected_size_.x, room.x), std::min(expected_size_.y, room.y)};

  hold_textures_back(true);
  std::future<void> working = std::async(std::launch::async, work);
  GLFWwindow* created = create();
  working.get();
  hold_textures_back(false);
  attach(created);
}

// It touches nothing that the other thread of `open_during` uses.
GLFWwindow* Window::create() const {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
  glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
  // A full screen on a projector must stay up while the teacher uses the other screen.
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "shmuplab");
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "shmuplab");
#endif
  GLFWwindow* created =
      glfwCreateWindow(options_.hidden ? 64 : options_.width,
                       options_.hidden ? 64 : options_.height, "Shmup Lab", nullptr, nullptr);
  if (created == nullptr) give_up("error.no_opengl");
  return created;
}

void Window::attach(GLFWwindow* created) {
  window_ = created;
  glfwMakeContextCurrent(window_);
  if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) give_up("error.no_opengl");
  glfwSwapInterval(options_.vsync ? 1 : 0);
  if (options_.hidden) {
    draw_off_screen();
  } else {
    fit_to_screen();
    glfwSetWindowSizeLimits(window_, 360, 340, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwShowWindow(window_);
  }
  ImGui_ImplGlfw_InitForOpenGL(window_, false);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  events_ = std::make_unique<EventQueue>(window_);
  presenter_ = std::make_unique<Presenter>();
}

void Window::fit_to_screen() {
  const Vec2 room = room_on_screen();
  int width = 0;
  int height = 0;
  glfwGetWindowSize(window_, &width, &height);
  if (room.x == 0 || room.y == 0 || (width <= room.x && height <= room.y)) return;
  glfwSetWindowSize(window_, std::min(width, static_cast<int>(room.x)),
                    std::min(height, static_cast<int>(room.y)));
  glfwMaximizeWindow(window_);
}

// A hidden window's own pixels are undefined, and could be no larger than the screen.
void Window::draw_off_screen() {
  GLuint frame_buffer = 0;
  GLuint colours = 0;
  glGenFramebuffers(1, &frame_buffer);
  glGenRenderbuffers(1, &colours);
  glBindRenderbuffer(GL_RENDERBUFFER, colours);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, options_.width, options_.height);
  glBindFramebuffer(GL_FRAMEBUFFER, frame_buffer);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colours);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    give_up("error.no_opengl");
  }
}

Events Window::poll() {
  events_->collect();
  return options_.hidden ? Events() : events_->next_frame();
}

bool Window::has_events() const {
  return events_->waiting();
}

void Window::wait(double seconds) {
  if (events_->waiting()) return;
  // A gamepad wakes nobody, so it has to be asked.
  glfwWaitEventsTimeout(events_->has_gamepad() ? std::min(seconds, 0.04) : seconds);
}

void Window::sleep_until(double time) {
  std::this_thread::sleep_for(std::chrono::duration<double>(time - now()));
}

double Window::now() const {
  return glfwGetTime();
}

void Window::begin_frame() {
  if (window_ == nullptr) {
    ImGui::GetIO().DisplaySize = {static_cast<float>(size().x), static_cast<float>(size().y)};
    prepare_fonts_without_graphics();
    return ImGui::NewFrame();
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplGlfw_NewFrame();
  // Working in pixels everywhere means scaling once, whichever way the system counts.
  ImGuiIO& io = ImGui::GetIO();
  const Vec2 pixels = size();
  const double density = io.DisplaySize.x > 0 && !options_.hidden ? pixels.x / io.DisplaySize.x : 1;
  const Vec2 mouse = events_->mouse() * density;
  io.DisplaySize = {static_cast<float>(pixels.x), static_cast<float>(pixels.y)};
  io.DisplayFramebufferScale = {1, 1};
  set_mouse({static_cast<float>(mouse.x), static_cast<float>(mouse.y)}, events_->mouse_down());
  ImGui::NewFrame();
}

void Window::discard_frame() {
  ImGui::EndFrame();
}

void Window::redraw_everything() {
  if (presenter_) presenter_->redraw_everything();
}

void Window::finish_frame(std::uint32_t background) {
  ImGui::Render();
  presenter_->draw(*ImGui::GetDrawData(), background);
  if (!options_.hidden) glfwSwapBuffers(window_);
}

Image Window::capture() const {
  Image image = read_frame_buffer(options_.width, options_.height);
  *(image.pixels.end() - image.width) = image.at(1, image.height - 1);  // the frame's signature
  return image;
}

Vec2 Window::size() const {
  if (window_ == nullptr) return expected_size_;
  int width = options_.width;
  int height = options_.height;
  if (!options_.hidden) glfwGetFramebufferSize(window_, &width, &height);
  return {static_cast<double>(width), static_cast<double>(height)};
}

double Window::display_scale() const {
  if (window_ == nullptr) return expected_scale_;
  float scale = 1;
  if (!options_.hidden) glfwGetWindowContentScale(window_, &scale, nullptr);
  return usable_scale(scale);
}

Touchscreen Window::touchscreen() const {
  return touchscreen_;
}

double Window::refresh_rate() const {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  return mode != nullptr && mode->refreshRate >= 24 ? mode->refreshRate : 60;
}

bool Window::minimised() const {
  return glfwGetWindowAttrib(window_, GLFW_ICONIFIED) != 0 || size().x < 1 || size().y < 1;
}

bool Window::closing() const {
  return glfwWindowShouldClose(window_) != 0;
}

void Window::close() {
  glfwSetWindowShouldClose(window_, GLFW_TRUE);
}

void Window::toggle_fullscreen() {
  if (glfwGetWindowMonitor(window_) != nullptr) {
    glfwSetWindowMonitor(window_, nullptr, static_cast<int>(windowed_.x),
                         static_cast<int>(windowed_.y), static_cast<int>(windowed_.w),
                         static_cast<int>(windowed_.h), GLFW_DONT_CARE);
    return;
  }
  GLFWmonitor* monitor = monitor_holding(window_);
  const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  if (mode == nullptr) return;
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  glfwGetWindowPos(window_, &x, &y);
  glfwGetWindowSize(window_, &width, &height);
  windowed_ = {1.0 * x, 1.0 * y, 1.0 * width, 1.0 * height};
  glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void Window::set_icon(const Image& icon) {
  std::vector<std::uint32_t> pixels = icon.pixels;
  const GLFWimage image{icon.width, icon.height, reinterpret_cast<unsigned char*>(pixels.data())};
  glfwSetWindowIcon(window_, 1, &image);
}

}  // namespace shmup::platform
