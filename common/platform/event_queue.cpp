#include "common/platform/event_queue.h"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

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

Events EventQueue::next_frame() {
  Events events;
  events.anything = !queue_.empty();
  bool typed = false;
  for (bool more = true; more && !queue_.empty(); queue_.pop_front()) {
    const Event& event = queue_.front();
    // Letters must reach their field before an Enter or a click can close it.
    const bool command = event.kind == Event::Kind::key && event.action != GLFW_RELEASE &&
                         event.code >= GLFW_KEY_ESCAPE;
    if (typed && (command || event.kind == Event::Kind::button)) break;
    typed = typed || event.kind == Event::Kind::character;
    more = deliver(event, events);
  }
  events.dropped_files.swap(dropped_files_);
  poll_gamepads(events);
  events.held = held_;
  return events;
}

bool EventQueue::deliver(const Event& event, Events& events) {
  using Kind = Event::Kind;
  switch (event.kind) {
    case Kind::key:
      return deliver_key(event, events);
    case Kind::character:
      ImGui_ImplGlfw_CharCallback(window_, static_cast<unsigned>(event.code));
      return true;
    case Kind::move:
      mouse_ = event.position;
      // A drag must see its last position before the button goes up.
      return queue_.size() < 2 || queue_[1].kind != Kind::button;
    case Kind::button:
      mouse_down_ = event.action == GLFW_PRESS;
      return false;
    case Kind::scroll:
      ImGui_ImplGlfw_ScrollCallback(window_, event.position.x, event.position.y);
      return true;
    case Kind::leave:
      if (!mouse_down_) mouse_ = outside;
      return true;
    case Kind::blur:
      events.focus_lost = true;
      held_ = {};
      return true;
    case Kind::redraw:
      return true;
  }
  return true;
}

bool EventQueue::deliver_key(const Event& event, Events& events) {
  const bool printing = event.code != GLFW_KEY_UNKNOWN && event.code < GLFW_KEY_ESCAPE;
  const std::optional<Key> key =
      key_from_glfw(event.code, printing ? glfwGetKeyName(event.code, event.scancode) : nullptr);
  const bool down = event.action != GLFW_RELEASE;
  const bool control = (event.mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
  // The app moves the focus itself, and Dear ImGui's Esc would throw away what was typed.
  if (key != Key::tab && key != Key::escape) {
    ImGui_ImplGlfw_KeyCallback(window_, event.code, event.scancode, event.action, event.mods);
  }
  if (key) {
    held_.set(*key, down && !control);
    const bool shift = (event.mods & GLFW_MOD_SHIFT) != 0;
    if (down) events.presses.push_back({*key, shift, control, event.action == GLFW_REPEAT});
  }
  const bool typing = printing && !control && ImGui::GetIO().WantTextInput;
  const bool modifier = event.code >= GLFW_KEY_LEFT_SHIFT;
  // A held key's repeats arrive faster than a slow display's frames, so they must not queue up.
  return typing || modifier || event.action == GLFW_REPEAT;
}

void EventQueue::poll_gamepads(Events& events) {
  KeySet pads;
  has_gamepad_ = false;
  for (int joystick = GLFW_JOYSTICK_1; joystick <= GLFW_JOYSTICK_LAST; ++joystick) {
    GLFWgamepadstate state;
    if (glfwGetGamepadState(joystick, &state) == GLFW_FALSE) continue;
    has_gamepad_ = true;
    if (focused_) add_pad_keys(state, pads);
  }
  for (int code = static_cast<int>(Key::pad_left); code < static_cast<int>(Key::count); ++code) {
    const auto key = static_cast<Key>(code);
    if (pads.has(key) == held_.has(key)) continue;
    if (pads.has(key)) events.presses.push_back({key});
    held_.set(key, pads.has(key));
    events.anything = true;
  }
}

}  // namespace shmup::platform
