#pragma once

#include "chapters/08_patterns/logic_scene.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::patterns {

// With what only the lesson needs.
struct Staging : Settings {
  int picked = 0;  // the bullet that the formula follows
};

using Scene = course::Scene<Staging, State>;

std::shared_ptr<const course::Chapter> chapter();

// What the readings and the pictures both measure.
Vec2 gun_of(const Scene& scene);
double base_of(const Scene& scene);
double step_of(const Scene& scene);
// Never empty: a volley of no bullets has one angle, which is not a number.
Angles angles_of(const Scene& scene);
int picked_of(const Scene& scene);
double distance_of(const Scene& scene);
double gap_of(const Scene& scene);

void draw(const Scene& scene, ui::Canvas& canvas);
void draw_diagrams(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::patterns
