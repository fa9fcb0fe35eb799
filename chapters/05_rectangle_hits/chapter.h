#pragma once

#include "chapters/05_rectangle_hits/logic.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::rectangle_hits {

using Scene = course::Scene<Settings, State>;

std::shared_ptr<const course::Chapter> chapter();
course::Challenge rects_hit_challenge();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::rectangle_hits
