#pragma once

#include "chapters/06_movement/logic_scene.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::movement {

constexpr int race_ticks = 120;
constexpr int race_period = 210;  // the race, then a rest

enum class Picture { field, arrows, race };

// With what only the lesson needs.
struct Staging : Settings {
  Picture picture = Picture::field;
  int display_hz = 144;
  double arrow_x = 0;  // steers while no key is held
  double arrow_y = 0;
};

struct Scene : course::Scene<Staging, State> {
  Input keys;
  Vec2 way;              // dx and dy
  int fired_before = 0;  // the last tick
  std::array<Racer, 3> racers;
  int raced = 0;  // the ticks whose frames they have been shown
};

// The stopwatch, in ticks. It stops at the finish.
int race_time(const Scene& scene);
void restart(Scene& scene);
void tick(Scene& scene, Input input);

// The ring that the first step asks the learner to fly into.
constexpr Vec2 beacon = {520, 100};
constexpr double beacon_radius = 40;

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::movement
