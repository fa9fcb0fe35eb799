// Gives a scene's notes and its Fire button a place that the picture leaves free: a strip under
// it, or the margin beside a game.
#pragma once

#include <optional>
#include <vector>

#include "common/course/study.h"
#include "common/ui/scene/scene_notes.h"
#include "common/ui/ui.h"

namespace shmup::ui {

struct ScenePlaces {
  Rect picture;
  Rect notes;
  std::optional<Rect> fire;
  bool beside = false;  // the notes are a column, not a strip
};

class SceneChrome {
 public:
  // What the strip takes of an area this wide. A game counts on its margin, and asks for nothing.
  double height(Ui& ui, const course::Study& study, double width) const;
  const ScenePlaces& arrange(Ui& ui, const course::Study& study, Rect area);
  const ScenePlaces& places() const { return places_; }
  // Into the places that `arrange` has just found.
  void draw(Ui& ui, const course::Play& play, Touch fire) const;

 private:
  void take_notes(Ui& ui, const course::Study& study, double width);
  double height_needed(Ui& ui, bool beside, double room) const;
  double strip_height(Ui& ui, const course::Play& play);
  void place_strip(Ui& ui, const course::Play& play, Rect area);
  void place_column(Ui& ui, const course::Play& play, Rect area);

  std::vector<SceneNote> notes_;
  std::vector<SceneNote> hints_;  // while it plays and while it is paused, if it has controls
  ScenePlaces places_;
  double width_ = 0;
  // Room that was once taken is kept, so that the picture stays put as notes come and go.
  double strip_ = 0;
  double column_ = 0;
  bool measured_ = false;
};

}  // namespace shmup::ui
