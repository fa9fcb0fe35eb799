#include "common/platform/window/keys.h"

#include <GLFW/glfw3.h>

#include <cctype>
#include <utility>

namespace shmup::platform {
namespace {

// clang-format off
constexpr std::pair<int, Key> keyboard_keys[] = {
    {GLFW_KEY_LEFT, Key::left}, {GLFW_KEY_RIGHT, Key::right},
    {GLFW_KEY_UP, Key::up}, {GLFW_KEY_DOWN, Key::down},
    {GLFW_KEY_SPACE, Key::space}, {GLFW_KEY_ENTER, Key::enter}, {GLFW_KEY_KP_ENTER, Key::enter},
    {GLFW_KEY_ESCAPE, Key::escape}, {GLFW_KEY_TAB, Key::tab},
    {GLFW_KEY_DELETE, Key::erase}, {GLFW_KEY_BACKSPACE, Key::erase}, {GLFW_KEY_INSERT, Key::insert},
    {GLFW_KEY_HOME, Key::home}, {GLFW_KEY_END, Key::end},
    {GLFW_KEY_PAGE_UP, Key::page_up}, {GLFW_KEY_PAGE_DOWN, Key::page_down},
    {GLFW_KEY_F1, Key::f1}, {GLFW_KEY_F5, Key::f5}, {GLFW_KEY_F11, Key::f11},
    {GLFW_KEY_KP_ADD, Key::plus}, {GLFW_KEY_KP_SUBTRACT, Key::minus}, {GLFW_KEY_KP_0, Key::zero},
    {'B', Key::b}, {'F', Key::f}, {'J', Key::j}, {'K', Key::k}, {'O', Key::o},
    {'X', Key::x}, {'L', Key::l}, {'N', Key::n}, {'P', Key::p}, {'R', Key::r},
    {'S', Key::s}, {'W', Key::w}, {'Z', Key::z}, {',', Key::comma}, {'.', Key::period},
    {'C', Key::c}, {'M', Key::m}, {'V', Key::v}, {'-', Key::minus}, {'0', Key::zero},
    {'A', Key::a}, {'Y', Key::y},
    // Plus shares its key with = on US keyboards, and with ; on Japanese ones.
    {'+', Key::plus}, {'=', Key::plus}, {';', Key::plus},
};

constexpr std::pair<int, Key> pad_buttons[] = {
    {GLFW_GAMEPAD_BUTTON_DPAD_LEFT, Key::pad_left}, {GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, Key::pad_right},
    {GLFW_GAMEPAD_BUTTON_DPAD_UP, Key::pad_up}, {GLFW_GAMEPAD_BUTTON_DPAD_DOWN, Key::pad_down},
    {GLFW_GAMEPAD_BUTTON_A, Key::pad_a}, {GLFW_GAMEPAD_BUTTON_BACK, Key::pad_back},
    {GLFW_GAMEPAD_BUTTON_START, Key::pad_start},
    {GLFW_GAMEPAD_BUTTON_LEFT_BUMPER, Key::pad_previous},
    {GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER, Key::pad_next},
};
// clang-format on

constexpr float stick_dead_zone = 0.4F;

}  // namespace

// GLFW's codes for printing keys are their upper-case ASCII. web/keys.js has the same rules.
int code_by_mark(int place, const char* printed) {
  if (place >= GLFW_KEY_ESCAPE || printed == nullptr) return place;
  const auto mark = static_cast<unsigned char>(printed[0]);
  // AZERTY has its full stop above the semicolon.
  if (mark == ';' && place == GLFW_KEY_COMMA) return '.';
  if (mark < 0x80) return std::toupper(mark);
  // Russian has no Latin letters, and AZERTY's digits need Shift, so those go by their place.
  const bool by_place = place == ',' || place == '.' || (place >= '0' && place <= '9') ||
                        (place >= 'A' && place <= 'Z');
  return by_place ? place : GLFW_KEY_WORLD_1;
}

std::optional<Key> key_from_glfw(int code) {
  for (const auto& [known, key] : keyboard_keys) {
    if (known == code) return key;
  }
  return std::nullopt;
}

void add_pad_keys(const GLFWgamepadstate& pad, KeySet& keys) {
  for (const auto& [button, key] : pad_buttons) {
    if (pad.buttons[button] == GLFW_PRESS) keys.set(key);
  }
  const float x = pad.axes[GLFW_GAMEPAD_AXIS_LEFT_X];
  const float y = pad.axes[GLFW_GAMEPAD_AXIS_LEFT_Y];
  if (x < -stick_dead_zone) keys.set(Key::pad_left);
  if (x > stick_dead_zone) keys.set(Key::pad_right);
  if (y < -stick_dead_zone) keys.set(Key::pad_up);
  if (y > stick_dead_zone) keys.set(Key::pad_down);
}

}  // namespace shmup::platform
