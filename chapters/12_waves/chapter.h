#pragma once

#include "chapters/12_waves/logic_stage.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::waves {

constexpr int longest_stage = 2400;  // ticks

// With what only the lesson needs.
struct Staging : Settings {
  bool ship = true;
  bool looping = false;  // play again without being asked
  bool title_first = false;
  int start_at = 0;  // skip ahead to this tick of the stage
  int ruler = 840;   // ticks on the schedule's ruler
};

struct Scene : course::Scene<Staging, State> {
  // What the last tick began with.
  struct Before {
    Mode mode = Mode::title;
    int lives = 0;
    int shot_wait = 0;
  } before;
};

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::waves
