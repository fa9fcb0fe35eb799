// The part of EventQueue that talks to GLFW.
#include <GLFW/glfw3.h>

#include <algorithm>
#include <cstdlib>

#include "common/platform/window/event_queue.h"
#include "common/platform/window/text_field_keys.h"

namespace shmup::platform {

EventQueue::EventQueue(GLFWwindow* window) {
  using Kind = Event::Kind;
  introduce_text_field_keys();
  if (const char* layouts = std::getenv("SDL_GAMECONTROLLERCONFIG"))
    glfwUpdateGamepadMappings(layouts);
  glfwSetWindowUserPointer(window, this);
  glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int scancode, int action, int mods) {
    push(from, {Kind::key, code_by_mark(key, glfwGetKeyName(key, scancode)), action, mods});
  });
  glfwSetCharCallback(window, [](GLFWwindow* from, unsigned character) {
    push(from, {Kind::character, static_cast<int>(character)});
  });
  glfwSetCursorPosCallback(window, [](GLFWwindow* from, double x, double y) {
    push(from, {.kind = Kind::move, .position = {x, y}});
  });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int) {
    if (button == GLFW_MOUSE_BUTTON_LEFT) push(from, {.kind = Kind::button, .action = action});
  });
  glfwSetScrollCallback(window, [](GLFWwindow* from, double x, double y) {
    push(from, {.kind = Kind::scroll, .position = {x, y}});
  });
  glfwSetCursorEnterCallback(window, [](GLFWwindow* from, int entered) {
    Event event{entered != 0 ? Kind::move : Kind::leave};
    glfwGetCursorPos(from, &event.position.x, &event.position.y);
    push(from, event);
  });
  glfwSetWindowFocusCallback(window, [](GLFWwindow* from, int focused) {
    static_cast<EventQueue*>(glfwGetWindowUserPointer(from))->focused_ = focused != 0;
    push(from, {focused != 0 ? Kind::redraw : Kind::blur});
  });
  glfwSetDropCallback(window, [](GLFWwindow* from, int count, const char** paths) {
    static_cast<EventQueue*>(glfwGetWindowUserPointer(from))
        ->dropped_files_.assign(paths, paths + count);
    push(from, {});
  });
  glfwSetWindowRefreshCallback(window, [](GLFWwindow* from) { push(from, {}); });
  glfwSetFramebufferSizeCallback(window, [](GLFWwindow* from, int, int) { push(from, {}); });
}

void EventQueue::push(GLFWwindow* window, const Event& event) {
  static_cast<EventQueue*>(glfwGetWindowUserPointer(window))->queue_.push_back(event);
}

void EventQueue::collect() {
  glfwPollEvents();
}

EventQueue::Pad EventQueue::read_gamepad(int joystick, GLFWgamepadstate& state) {
  if (glfwGetGamepadState(joystick, &state) == GLFW_TRUE) return Pad::known;
  // Nearly every pad lists its stick, its D-pad and the buttons under the thumb first.
  constexpr int thumb_buttons = 4;
  constexpr int fewest_buttons = 6;  // a virtual machine's mouse passes for a joystick with five
  int axis_count = 0;
  int button_count = 0;
  int hat_count = 0;
  const float* axes = glfwGetJoystickAxes(joystick, &axis_count);
  const unsigned char* buttons = glfwGetJoystickButtons(joystick, &button_count);
  const unsigned char* hats = glfwGetJoystickHats(joystick, &hat_count);
  if (button_count < fewest_buttons) return Pad::absent;
  state = {};
  std::copy_n(axes, std::min(axis_count, 2), state.axes);
  state.buttons[GLFW_GAMEPAD_BUTTON_A] = *std::max_element(buttons, buttons + thumb_buttons);
  const auto hat = [&](int way) -> unsigned char { return hat_count > 0 && (hats[0] & way) != 0; };
  state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_UP] = hat(GLFW_HAT_UP);
  state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] = hat(GLFW_HAT_RIGHT);
  state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_DOWN] = hat(GLFW_HAT_DOWN);
  state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = hat(GLFW_HAT_LEFT);
  return Pad::guessed;
}

}  // namespace shmup::platform
