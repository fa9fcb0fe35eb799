// The enemy and the ship, each in its tight box and its fitted circle. Chapter 5 shows it too.
#pragma once

#include "common/course/code/running_code.h"
#include "common/ui/canvas.h"

namespace shmup::circle_hits {

// Each shape's size in percent of the fitted one; a null key means that it has no handle.
struct Shrink {
  double percent = 100;
  const char* key = nullptr;
};

struct FitView {
  const char* enemy_sheet = "";
  Shrink radius;
  Shrink width;
  Shrink height;
  course::RunningCode code;  // chapter 4's; the reference elsewhere
};

// The chapter must declare the quantities covered, tight_box and fitted_circle.
void draw_fit(ui::Canvas& canvas, const FitView& view);

}  // namespace shmup::circle_hits
