#pragma once

#include "chapters/13_game/logic.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::game {

constexpr int warning_ticks = 180;  // before the boss arrives

struct Scene : course::Scene<Settings, State> {
  // What the last tick began with, so that X-ray can run it again and listen.
  struct Before {
    Settings settings;
    State state;
    Input input;
  } before;
  sim::Mark outcome = sim::Mark::none;  // the hit that mattered most on that tick
  // Since this run began.
  int hits_taken = 0;
  int last_level = 0;  // of a charged shot
};

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void draw_x_ray(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);
sound::Cues sounds(const Scene& scene);

// Of the charged shot that the last tick let go, or else 1.
int level_released(const Scene& scene);
const Enemy* living_boss(const State& state);
// The boss's life: what it will arrive with, what it has, or 0 once it is beaten.
int boss_life(const Scene& scene);
// Also the key of its name, and the name of its sprite sheet.
const char* name_of(Kind kind);

}  // namespace shmup::game
