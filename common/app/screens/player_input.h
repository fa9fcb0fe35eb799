// Turns keys, the gamepad, a finger and the on-screen button into the ship's input.
#pragma once

#include "common/platform/window/keys.h"
#include "common/sim/steering.h"
#include "common/ui/panes/scene_pane.h"

namespace shmup::app {

class PlayerInput {
 public:
  // Which keys the ship may have this frame; a focused control or a text box takes the rest.
  struct Allowed {
    bool arrows = true;
    bool space = true;
    bool letters = true;
  };

  void read(const platform::Events& events, Allowed allowed, const ui::SceneHand& hand);
  // What is held, plus any tap that no tick has seen yet.
  Input input() const;
  // The same, for a tick that is about to be played: a drag is used up tick by tick.
  Input for_next_tick();
  void ticked() { input_ = {}; }
  // Whatever is held now is not for the ship.
  void drop();
  // Taps made while paused are dropped, but a cancelled charge stays cancelled.
  void paused() { input_ = {.cancel = input_.cancel}; }

 private:
  Input input_;
  sim::Steering steering_;
};

}  // namespace shmup::app
