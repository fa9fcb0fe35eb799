#pragma once

#include "chapters/02_zigzag/logic.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::zigzag {

using Scene = course::Scene<Settings, State>;

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::zigzag
