// The part of EventQueue that talks to GLFW.
#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

#include "common/platform/window/event_queue.h"
#include "common/platform/window/imgui_compat.h"

namespace shmup::platform {

EventQueue::EventQueue(GLFWwindow* window) : window_(window) {
  using Kind = Event::Kind;
  glfwSetWindowUserPointer(window, this);
  glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int scancode, int action, int mods) {
    push(from, {Kind::key, key, scancode, action, mods});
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

void EventQueue::pass_key_to_imgui(const Event& event) {
  ImGui_ImplGlfw_KeyCallback(window_, event.code, event.scancode, event.action, event.mods);
  // On X11 a modifier's own event does not yet count it.
  if (event.action == GLFW_RELEASE || event.code >= GLFW_KEY_LEFT_SHIFT) return;
  set_modifiers((event.mods & GLFW_MOD_CONTROL) != 0, (event.mods & GLFW_MOD_SHIFT) != 0,
                (event.mods & GLFW_MOD_SUPER) != 0);
}

void EventQueue::pass_scroll_to_imgui(const Event& event) {
  ImGui_ImplGlfw_ScrollCallback(window_, event.position.x, event.position.y);
}

const char* EventQueue::printed_on(const Event& key) {
  return glfwGetKeyName(key.code, key.scancode);
}

bool EventQueue::read_gamepad(int joystick, GLFWgamepadstate& state) {
  return glfwGetGamepadState(joystick, &state) == GLFW_TRUE;
}

}  // namespace shmup::platform
