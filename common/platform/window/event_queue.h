// Collects the system's events and hands them out a frame at a time, so that a click or a tap that
// is over within one frame is still seen, in order. Keys have GLFW's numbers on every system,
// by what is printed on them.
#pragma once

#include <deque>
#include <map>

#include "common/math/shapes.h"
#include "common/platform/window/keys.h"

struct GLFWwindow;

namespace shmup::platform {

class EventQueue {
 public:
  explicit EventQueue(GLFWwindow* window);

  void collect();
  // Also passes the frame's typing on to Dear ImGui.
  Events next_frame();
  bool waiting() const { return !queue_.empty(); }
  bool has_gamepad() const { return has_gamepad_; }

  Vec2 mouse() const { return mouse_; }  // in window units; far away when outside
  bool mouse_down() const { return mouse_down_; }

 private:
  struct Event {
    enum class Kind { key, character, move, button, scroll, leave, blur, redraw };
    Kind kind = Kind::redraw;
    int code = 0;
    int action = 0;
    int mods = 0;
    Vec2 position;
  };

  enum class Pad { absent, known, guessed };  // how its buttons are laid out

  // These, the constructor and `collect` are in the system's event_source.cpp.
  static void push(GLFWwindow* window, const Event& event);
  static Pad read_gamepad(int joystick, GLFWgamepadstate& state);

  // False when the next event has to wait for another frame.
  bool deliver(const Event& event, Events& events);
  bool deliver_key(const Event& event, Events& events);
  void poll_gamepads(Events& events);

  static constexpr Vec2 outside = {-1e6, -1e6};

  std::deque<Event> queue_;
  std::vector<std::string> dropped_files_;
  KeySet held_;
  std::map<int, KeySet> seen_released_;  // of each pad whose layout is guessed
  Vec2 mouse_ = outside;
  bool mouse_down_ = false;
  bool focused_ = true;
  bool has_gamepad_ = false;
};

}  // namespace shmup::platform
