// The part of EventQueue that talks to the page. web/events.js makes the events.
#include <GLFW/glfw3.h>
#include <imgui.h>

#include <array>
#include <utility>

#include "common/platform/web/page.h"
#include "common/platform/window/event_queue.h"
#include "common/platform/window/imgui_compat.h"

namespace shmup::platform {
namespace {

// clang-format off
constexpr std::pair<int, ImGuiKey> editing_keys[] = {
    {GLFW_KEY_LEFT, ImGuiKey_LeftArrow}, {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
    {GLFW_KEY_UP, ImGuiKey_UpArrow}, {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
    {GLFW_KEY_PAGE_UP, ImGuiKey_PageUp}, {GLFW_KEY_PAGE_DOWN, ImGuiKey_PageDown},
    {GLFW_KEY_HOME, ImGuiKey_Home}, {GLFW_KEY_END, ImGuiKey_End},
    {GLFW_KEY_DELETE, ImGuiKey_Delete}, {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
    {GLFW_KEY_ENTER, ImGuiKey_Enter}, {'A', ImGuiKey_A}, {'C', ImGuiKey_C}, {'V', ImGuiKey_V},
    {'X', ImGuiKey_X}, {'Y', ImGuiKey_Y}, {'Z', ImGuiKey_Z},
};
// clang-format on

}  // namespace

EventQueue::EventQueue(GLFWwindow* window) : window_(window) {
#if IMGUI_VERSION_NUM < 18700
  for (const auto& [code, key] : editing_keys) ImGui::GetIO().KeyMap[key] = code;
#endif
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

void EventQueue::pass_key_to_imgui(const Event& event) {
  ImGuiIO& io = ImGui::GetIO();
  const bool down = event.action != GLFW_RELEASE;
  const bool control = (event.mods & GLFW_MOD_CONTROL) != 0;
  const bool shift = (event.mods & GLFW_MOD_SHIFT) != 0;
#if IMGUI_VERSION_NUM < 18700
  io.KeyCtrl = control;
  io.KeyShift = shift;
  io.KeysDown[event.code] = down;
#else
  set_modifiers(control, shift, false);
  for (const auto& [code, key] : editing_keys) {
    if (code == event.code) io.AddKeyEvent(key, down);
  }
#endif
}

void EventQueue::pass_scroll_to_imgui(const Event& event) {
  ImGui::GetIO().MouseWheelH += static_cast<float>(event.position.x);
  ImGui::GetIO().MouseWheel += static_cast<float>(event.position.y);
}

// The page numbers a key by what is printed on it already.
const char* EventQueue::printed_on(const Event& /*key*/) {
  return nullptr;
}

bool EventQueue::read_gamepad(int joystick, GLFWgamepadstate& state) {
  constexpr std::size_t buttons = GLFW_GAMEPAD_BUTTON_LAST + 1;
  std::array<double, buttons + 2> fields{};
  if (!page::numbers("gamepad", joystick, fields)) return false;
  state = {};
  for (std::size_t i = 0; i < buttons; ++i) {
    state.buttons[i] = fields[i] != 0 ? GLFW_PRESS : GLFW_RELEASE;
  }
  state.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = static_cast<float>(fields[buttons]);
  state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y] = static_cast<float>(fields[buttons + 1]);
  return true;
}

}  // namespace shmup::platform
