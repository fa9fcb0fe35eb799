// The part of EventQueue that talks to the page. web/events.js makes the events.
#include <GLFW/glfw3.h>

#include <array>

#include "common/platform/web/page.h"
#include "common/platform/window/event_queue.h"
#include "common/platform/window/text_field_keys.h"

namespace shmup::platform {

EventQueue::EventQueue(GLFWwindow* /*window*/) {
  introduce_text_field_keys();
}

void EventQueue::collect() {
  for (std::array<double, 6> fields{}; page::numbers("nextEvent", 0, fields);) {
    const auto whole = [&](std::size_t field) { return static_cast<int>(fields[field]); };
    queue_.push_back({.kind = static_cast<Event::Kind>(whole(0)),
                      .code = whole(1),
                      .action = whole(2),
                      .mods = whole(3),
                      .position = {fields[4], fields[5]}});
  }
  for (std::string path; !(path = page::call("nextFile")).empty();) dropped_files_.push_back(path);
}

EventQueue::Pad EventQueue::read_gamepad(int joystick, GLFWgamepadstate& state) {
  constexpr std::size_t buttons = GLFW_GAMEPAD_BUTTON_LAST + 1;
  std::array<double, buttons + 3> fields{};
  if (!page::numbers("gamepad", joystick, fields)) return Pad::absent;
  state = {};
  for (std::size_t i = 0; i < buttons; ++i) {
    state.buttons[i] = fields[i] != 0 ? GLFW_PRESS : GLFW_RELEASE;
  }
  state.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = static_cast<float>(fields[buttons]);
  state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = static_cast<float>(fields[buttons + 1]);
  return fields[buttons + 2] != 0 ? Pad::guessed : Pad::known;
}

}  // namespace shmup::platform
