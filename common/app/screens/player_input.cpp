#include "common/app/screens/player_input.h"

namespace shmup::app {

using platform::Key;

void PlayerInput::read(ui::Ui& ui, const platform::Events& events, const ui::SceneHand& hand,
                       bool paused, bool arrows_taken) {
  // Firing hands the arrow keys back to the ship.
  if (ui.take(Key::z)) ui.set_focus("");
  // Taps made while paused are dropped, but a cancelled charge stays cancelled.
  if (paused || !ui.enabled) input_ = {.cancel = input_.cancel};
  const bool has_letters = ui.typing_in().empty();
  const bool has_arrows = has_letters && !ui.focus_takes_arrows() && !arrows_taken;
  const bool has_space = has_letters && ui.focus().empty();
  platform::KeySet keys = events.held;
  for (const platform::KeyPress& press : events.presses) {
    if (!press.control) keys.set(press.key);
  }
  const auto direction = [&](Key arrow, Key pad) {
    return keys.has(pad) || (has_arrows && keys.has(arrow));
  };
  input_.left |= direction(Key::left, Key::pad_left);
  input_.right |= direction(Key::right, Key::pad_right);
  input_.up |= direction(Key::up, Key::pad_up);
  input_.down |= direction(Key::down, Key::pad_down);
  input_.fire |= hand.fire || keys.has(Key::pad_a) || (has_letters && keys.has(Key::z)) ||
                 (has_space && keys.has(Key::space));
  if (hand.drag) {
    steering_.drag(*hand.drag, hand.stride);
  } else {
    steering_.let_go();
  }
  if (!events.focus_lost) return;
  drop();
  input_.cancel = true;
}

Input PlayerInput::input() const {
  const Input steered = steering_.keys();
  Input both = input_;
  both.left |= steered.left;
  both.right |= steered.right;
  both.up |= steered.up;
  both.down |= steered.down;
  return both;
}

Input PlayerInput::for_next_tick() {
  const Input held = input();
  steering_.ticked();
  return held;
}

void PlayerInput::drop() {
  input_ = {};
  steering_.let_go();
}

}  // namespace shmup::app
