// A game's picture, which a finger steers in and a click picks from.
#pragma once

#include <optional>

#include "common/studio/run/game_walk.h"
#include "common/studio/run/origin.h"
#include "common/ui/panes/scene_pane.h"

namespace shmup::ui {

// A shape that has been clicked, and what is known of it so far.
struct PickedShape {
  std::size_t shape = 0;
  studio::Drawn drawn;
  std::optional<studio::OriginSearch> search;
  bool is_searching = false;
};

class GameScene {
 public:
  // A finger steers in all of `area`. Returns the shape that was clicked, if it `picks`; or else
  // a click ends a pause.
  std::optional<std::size_t> take_input(Ui& ui, studio::GamePlay& play, Rect area, bool picks);
  // True if the learner asks for the line that made the picked shape.
  bool draw(Ui& ui, const studio::GamePlay& play, Rect area, const studio::GameWalk* walk,
            const PickedShape* picked);

  const SceneHand& hand() const { return hand_; }

 private:
  bool draw_label(Ui& ui, const PickedShape& picked, Rect around);

  SceneHand hand_;
  Rect world_;
  Rect label_;
  Vec2 last_mouse_;
  double up_to_date_at_ = 0;
  bool picks_ = true;
};

}  // namespace shmup::ui
