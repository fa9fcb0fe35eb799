#pragma once

#include "chapters/04_circle_hits/logic.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::circle_hits {

using Scene = course::Scene<Settings, State, Rules>;

// The pair that the formula panel follows, and the verdict on it.
inline Circle our_circle(const Scene& scene) {
  return our_circle(scene.state.pair, scene.settings, *scene.rules);
}
inline Circle enemy_circle(const Scene& scene) {
  return enemy_circle(scene.state.pair, scene.settings, *scene.rules);
}
inline double reach_of(const Scene& scene) {
  return circle_reach(our_circle(scene).r, enemy_circle(scene).r);
}
inline bool pair_hits(const Scene& scene) {
  return touches(our_circle(scene), enemy_circle(scene), *scene.rules);
}

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::circle_hits
