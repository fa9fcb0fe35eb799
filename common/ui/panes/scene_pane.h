// The playable scene: its handles, What if's ghost, and a classic bug side by side with it.
#pragma once

#include <string>
#include <vector>

#include "common/course/code/stepper.h"
#include "common/course/study.h"
#include "common/ui/canvas.h"
#include "common/ui/scene/scene_chrome.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// What the pointer is doing to the ship.
struct SceneHand {
  bool fire = false;
  std::optional<Vec2> drag;  // while a finger steers: its move this frame, in the picture's units
  sim::Stride stride;

  bool plays() const { return fire || drag; }
};

// For the sake of the taught functions that a view calls.
void draw_unseen(Ui& ui, const course::Play& play, const sim::World& world);

class ScenePane {
 public:
  // The height that the notes and the Fire button take from an area this wide.
  double chrome_height(Ui& ui, const course::Study& study, double width) const;
  // Runs before anything is drawn, so that every pane follows a drag within the same frame.
  void take_input(Ui& ui, course::Play& play, Rect area);
  // With a `stepper`, it is the world at that line.
  void draw(Ui& ui, const course::Study& study, Rect area,
            const course::Stepper* stepper = nullptr);

  const std::optional<Explanation>& explanation() const { return explanation_; }
  const SceneHand& hand() const { return hand_; }
  const ScenePlaces& places() const { return chrome_.places(); }

 private:
  void order_handles(const Ui& ui);
  void drag_handle(Ui& ui, course::Play& play, const Handle& handle);
  void draw_run(Ui& ui, const course::Study& study, const sim::Run& run, Rect area,
                Canvas::Role role);
  void draw_comparison(Ui& ui, const course::Study& study, const sim::Run& twin, Rect area);

  SceneChrome chrome_;
  const course::Stepper* stepper_ = nullptr;  // during `draw`
  std::vector<Handle> handles_;               // from the last frame
  std::vector<LabelPlace> main_labels_;
  std::vector<LabelPlace> twin_labels_;
  Mapping mapping_;
  // The camera as it was when the drag began: one that follows the handle would run away.
  Mapping grab_mapping_;
  Vec2 grab_offset_;
  Vec2 last_mouse_;
  std::string active_handle_;
  std::optional<Vec2> click_;
  std::optional<Explanation> explanation_;
  sim::Stride stride_;
  Touch fire_;
  SceneHand hand_;
};

}  // namespace shmup::ui
