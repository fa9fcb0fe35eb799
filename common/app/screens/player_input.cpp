#include "common/app/screens/player_input.h"

namespace shmup::app {

using platform::Key;

void PlayerInput::read(const platform::Events& events, Allowed allowed, bool fire_button) {
  platform::KeySet keys = events.held;
  for (const platform::KeyPress& press : events.presses) {
    if (!press.control) keys.set(press.key);
  }
  const auto direction = [&](Key arrow, Key pad) {
    return keys.has(pad) || (allowed.arrows && keys.has(arrow));
  };
  input_.left |= direction(Key::left, Key::pad_left);
  input_.right |= direction(Key::right, Key::pad_right);
  input_.up |= direction(Key::up, Key::pad_up);
  input_.down |= direction(Key::down, Key::pad_down);
  input_.fire |= fire_button || keys.has(Key::pad_a) || (allowed.letters && keys.has(Key::z)) ||
                 (allowed.space && keys.has(Key::space));
  if (events.focus_lost) input_ = {.cancel = true};
}

}  // namespace shmup::app
