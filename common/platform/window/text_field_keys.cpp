#include "common/platform/window/text_field_keys.h"

#include <GLFW/glfw3.h>

#include <utility>

#include "common/platform/window/imgui_compat.h"

namespace shmup::platform {
namespace {

// clang-format off
constexpr std::pair<int, ImGuiKey> editing_keys[] = {
    {GLFW_KEY_LEFT, ImGuiKey_LeftArrow}, {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
    {GLFW_KEY_HOME, ImGuiKey_Home}, {GLFW_KEY_END, ImGuiKey_End},
    {GLFW_KEY_DELETE, ImGuiKey_Delete}, {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
    {GLFW_KEY_INSERT, ImGuiKey_Insert}, {GLFW_KEY_ENTER, ImGuiKey_Enter},
    {'A', ImGuiKey_A}, {'C', ImGuiKey_C}, {'V', ImGuiKey_V},
    {'X', ImGuiKey_X}, {'Y', ImGuiKey_Y}, {'Z', ImGuiKey_Z},
};
// clang-format on

}  // namespace

void introduce_text_field_keys() {
  for (const auto& [code, key] : editing_keys) introduce_key(key, code);
}

void pass_to_text_field(int code, bool down, bool control, bool shift) {
  set_modifiers(control, shift);
  if (code == GLFW_KEY_KP_ENTER) code = GLFW_KEY_ENTER;
  for (const auto& [known, key] : editing_keys) {
    if (known == code) set_key(key, code, down);
  }
}

}  // namespace shmup::platform
