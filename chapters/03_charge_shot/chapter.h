#pragma once

#include "chapters/03_charge_shot/logic.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::charge_shot {

// With what only the lesson needs.
struct Staging : Settings {
  int ruler_ms = 0;  // the meter's length; 0 is automatic
};

using Scene = course::Scene<Staging, State>;

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::charge_shot
