// The scene as a picture and as a table, for slides and worksheets. Call these between frames.
#pragma once

#include <string>
#include <vector>

#include "common/course/study.h"
#include "common/platform/render/image.h"
#include "common/ui/ui.h"

namespace shmup::app {

// The presenter view at 1920 x 1200 without its buttons, whatever the window's size.
// It may bake glyphs, so the window must be redrawn in full afterwards.
platform::Image scene_picture(ui::Ui& ui, course::Study& study);

// Every reading at each tick that the plots reach back to, and beside them the plots' curves.
std::string scene_csv(ui::Ui& ui, const course::Play& play);

}  // namespace shmup::app
