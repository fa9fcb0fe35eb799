#pragma once

#include "chapters/01_animation/logic.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::animation {

constexpr int longest_cell_ms = 400;

// With what only the lesson needs.
struct Staging : Settings {
  // How long each cell lasts, where they are unequal.
  int ms0 = 300;
  int ms1 = 100;
  int ms2 = 100;
  int ms3 = 200;
};

using Scene = course::Scene<Staging, State>;

inline const char* name_of(Sheet sheet) {
  constexpr std::array names = {"spinner4", "spinner8", "spinner", "moth", "ship", "drone"};
  return nearest_element(names, sheet);
}

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void draw_uneven(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::animation
