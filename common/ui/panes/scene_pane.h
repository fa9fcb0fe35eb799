// The playable scene: its handles, What if's ghost, and a classic bug side by side with it.
#pragma once

#include <string>
#include <vector>

#include "common/course/study.h"
#include "common/ui/canvas.h"
#include "common/ui/ui.h"

namespace shmup::ui {

class ScenePane {
 public:
  // Runs before anything is drawn, so that every pane follows a drag within the same frame.
  void take_input(Ui& ui, course::Play& play, Rect area);
  void draw(Ui& ui, const course::Study& study, Rect area);

  const std::optional<Explanation>& explanation() const { return explanation_; }
  bool fire_button_held() const { return fire_held_; }

 private:
  void drag_handle(Ui& ui, course::Play& play, const Handle& handle);
  void draw_run(Ui& ui, const course::Study& study, const sim::Run& run, Rect area,
                Canvas::Role role);
  void draw_comparison(Ui& ui, const course::Study& study, Rect area);
  Rect draw_fire_button(Ui& ui, Rect area) const;

  std::vector<Handle> handles_;  // from the last frame
  Mapping mapping_;
  // The camera as it was when the drag began: one that follows the handle would run away.
  Mapping grab_mapping_;
  Vec2 grab_offset_;
  Vec2 last_mouse_;
  std::string active_handle_;
  std::optional<Vec2> click_;
  std::optional<Explanation> explanation_;
  bool fire_held_ = false;
  bool fire_hovered_ = false;
};

}  // namespace shmup::ui
