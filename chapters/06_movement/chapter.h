#pragma once

#include "chapters/06_movement/logic_scene.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::movement {

// With what only the lesson needs.
struct Staging : Settings {
  double arrow_x = 0;  // steers while no key is held
  double arrow_y = 0;
};

struct Scene : course::Scene<Staging, State> {
  Input keys;
};

// The ring that the first step asks the learner to fly into.
constexpr Vec2 beacon = {520, 100};
constexpr double beacon_radius = 40;

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::movement
