// Turns keys, the gamepad and the on-screen button into the ship's input.
#pragma once

#include "common/platform/window/keys.h"
#include "common/sim/input.h"

namespace shmup::app {

class PlayerInput {
 public:
  // Which keys the ship may have this frame; a focused control or a text box takes the rest.
  struct Allowed {
    bool arrows = true;
    bool space = true;
    bool letters = true;
  };

  void read(const platform::Events& events, Allowed allowed, bool fire_button);
  // What is held, plus any tap that no tick has seen yet.
  Input input() const { return input_; }
  void ticked() { input_ = {}; }
  // Taps made while paused are dropped, but a cancelled charge stays cancelled.
  void paused() { input_ = {.cancel = input_.cancel}; }

 private:
  Input input_;
};

}  // namespace shmup::app
