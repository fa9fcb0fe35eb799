// Turns keys, the gamepad, a finger and the on-screen button into the ship's input.
#pragma once

#include "common/platform/window/keys.h"
#include "common/sim/steering.h"
#include "common/ui/panes/scene_pane.h"

namespace shmup::app {

class PlayerInput {
 public:
  // A focused control or a text box has the keys before the ship does.
  void read(ui::Ui& ui, const platform::Events& events, const ui::SceneHand& hand, bool paused,
            bool arrows_taken = false);
  // What is held, plus any tap that no tick has seen yet.
  Input input() const;
  // The same, for a tick that is about to be played: a drag is used up tick by tick.
  Input for_next_tick();
  void ticked() { input_ = {}; }
  // Whatever is held now is not for the ship.
  void drop();

 private:
  Input input_;
  sim::Steering steering_;
};

}  // namespace shmup::app
