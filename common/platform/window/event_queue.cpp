#include "common/platform/window/event_queue.h"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include "common/platform/window/imgui_compat.h"
#include "common/platform/window/text_field_keys.h"

namespace shmup::platform {
namespace {

int meant_modifiers(int code, bool down, int mods) {
  // On X11 a modifier's own event does not yet count it.
  const int own = code == GLFW_KEY_LEFT_SHIFT || code == GLFW_KEY_RIGHT_SHIFT ? GLFW_MOD_SHIFT
                  : code == GLFW_KEY_LEFT_CONTROL || code == GLFW_KEY_RIGHT_CONTROL
                      ? GLFW_MOD_CONTROL
                      : 0;
  mods = down ? mods | own : mods & ~own;
  // Windows reports AltGr, which types | and } on many keyboards, as Control with Alt.
  return (mods & GLFW_MOD_ALT) != 0 ? mods & ~GLFW_MOD_CONTROL : mods;
}

bool is_control(int mods) {
  return (mods & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0;
}

}  // namespace

Events EventQueue::next_frame() {
  Events events;
  events.anything = !queue_.empty();
  bool typed = false;
  for (bool more = true; more && !queue_.empty(); queue_.pop_front()) {
    const Event& event = queue_.front();
    // Letters must reach their field before an Enter or a click closes it, or Ctrl+Z undoes them.
    const bool command = event.kind == Event::Kind::key && event.action != GLFW_RELEASE &&
                         (event.code >= GLFW_KEY_ESCAPE || is_control(event.mods));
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
      ImGui::GetIO().AddInputCharacter(static_cast<unsigned>(event.code));
      return true;
    case Kind::move:
      mouse_ = event.position;
      // A drag must see its last position before the button goes up.
      return queue_.size() < 2 || queue_[1].kind != Kind::button;
    case Kind::button:
      mouse_down_ = event.action == GLFW_PRESS;
      return false;
    case Kind::scroll:
      add_scroll({static_cast<float>(event.position.x), static_cast<float>(event.position.y)});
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
  const bool printing = event.code < GLFW_KEY_ESCAPE;
  const bool down = event.action != GLFW_RELEASE;
  const int mods = meant_modifiers(event.code, down, event.mods);
  const bool control = is_control(mods);
  const bool shift = (mods & GLFW_MOD_SHIFT) != 0;
  pass_to_text_field(event.code, down, control, shift);
  if (const std::optional<Key> key = key_from_glfw(event.code)) {
    held_.set(*key, down && !control);
    if (down) {
      events.presses.push_back(
          {*key, shift, control, event.action == GLFW_REPEAT, event.code == GLFW_KEY_DELETE});
    }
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
    const Pad pad = read_gamepad(joystick, state);
    if (pad != Pad::guessed) seen_released_.erase(joystick);
    if (pad == Pad::absent) continue;
    has_gamepad_ = true;
    KeySet down;
    add_pad_keys(state, down);
    for (int code = static_cast<int>(Key::pad_left); code < static_cast<int>(Key::count); ++code) {
      const auto key = static_cast<Key>(code);
      // Pedals, and some things that are no pad at all, rest with an axis at its end.
      if (pad == Pad::guessed && !down.has(key)) seen_released_[joystick].set(key);
      const bool trusted = pad == Pad::known || seen_released_[joystick].has(key);
      if (down.has(key) && trusted && focused_) pads.set(key);
    }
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
