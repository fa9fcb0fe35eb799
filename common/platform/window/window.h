// The window, its OpenGL 3.3 context and Dear ImGui's back ends.
#pragma once

#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <utility>

#include "common/math/shapes.h"
#include "common/platform/render/image.h"
#include "common/platform/window/keys.h"
#include "common/text/message.h"

struct GLFWwindow;

namespace shmup::platform {

class EventQueue;
class Presenter;

// The machine lacks something, such as a display.
struct Unavailable : std::exception {
  explicit Unavailable(Message why) : message(std::move(why)) {}
  const char* what() const noexcept override { return message.key.c_str(); }
  Message message;
};

struct WindowOptions {
  int width = 1440;
  int height = 900;
  bool hidden = false;  // draws off screen, at exactly this size in pixels
  bool vsync = true;
  bool open_later = false;  // with `open_during`
};

struct Touchscreen {
  bool in_use = false;         // the last pointer was a finger
  double keyboard_height = 0;  // how many pixels the on-screen keyboard hides, at the bottom
};

class Window {
 public:
  explicit Window(const WindowOptions& options);  // throws Unavailable
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  // A graphics driver takes a tenth of a second to start, on one core. Meanwhile another thread
  // does `work`, which may lay out frames at the size that the window expects, and must discard
  // them.
  void open_during(const std::function<void()>& work);

  Events poll();
  // Sleeps until an event arrives or the time is up.
  void wait(double seconds);
  bool has_events() const;  // left over for the next frame
  void sleep_until(double time);
  double now() const;

  void begin_frame();
  void discard_frame();
  void redraw_everything();  // for when a texture has changed under the same shapes
  void finish_frame(std::uint32_t background);
  Image capture() const;  // the last frame of a hidden window

  Vec2 size() const;  // in pixels
  double display_scale() const;
  Touchscreen touchscreen() const;
  // A desktop window has none, but can be drawn as though it had.
  void pretend(Touchscreen touchscreen) { touchscreen_ = touchscreen; }
  // For a hidden window, and no larger than it opened.
  void shrink_to(int width, int height) {
    options_.width = width;
    options_.height = height;
  }
  double refresh_rate() const;
  bool hidden() const { return options_.hidden; }
  bool minimised() const;
  bool closing() const;
  void close();
  void toggle_fullscreen();
  void set_icon(const Image& icon);

 private:
  GLFWwindow* create() const;
  void attach(GLFWwindow* created);
  void fit_to_screen();
  void draw_off_screen();

  GLFWwindow* window_ = nullptr;  // null until it is open
  std::unique_ptr<EventQueue> events_;
  std::unique_ptr<Presenter> presenter_;
  WindowOptions options_;
  Touchscreen touchscreen_;
  Vec2 expected_size_;
  double expected_scale_ = 1;
  Rect windowed_;  // where to return to from full screen
};

}  // namespace shmup::platform
