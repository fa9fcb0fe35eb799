// The live picture on each of the launcher's cards.
#pragma once

#include <map>
#include <memory>

#include "common/course/play.h"
#include "common/studio/run/game_play.h"
#include "common/ui/ui.h"

namespace shmup::app {

class Thumbnails {
 public:
  explicit Thumbnails(studio::Formulas& formulas) : formulas_(formulas) {}

  void begin_frame() { ++frames_; }
  void draw(ui::Ui& ui, const course::Chapter& chapter, Rect picture, double seconds);
  // Also for those that have not been seen yet.
  void run_to(long long tick);
  void forget(const course::Chapter* chapter) { shown_.erase(chapter); }

 private:
  // One of the two is set.
  struct Thumbnail {
    std::unique_ptr<course::Play> scene;
    std::unique_ptr<studio::GamePlay> program;
    sim::Script demo;
    lesson::Language language = lesson::Language::en;
    double owed_seconds = 0;

    sim::Transport& play() const { return scene ? static_cast<sim::Transport&>(*scene) : *program; }
    void run_to(long long tick) const;
  };

  Thumbnail& thumbnail_of(const course::Chapter& chapter, lesson::Language language);

  studio::Formulas& formulas_;
  std::map<const course::Chapter*, Thumbnail> shown_;
  long long frames_ = 0;
  long long first_tick_ = 0;
};

}  // namespace shmup::app
