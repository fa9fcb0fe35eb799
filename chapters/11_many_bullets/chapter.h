#pragma once

#include "chapters/11_many_bullets/survey.h"
#include "common/course/chapter.h"

namespace shmup::many_bullets {

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::many_bullets
