// The row under the code that says whose versions there are, with the switch for them.
#pragma once

#include <string>

#include "common/course/study.h"
#include "common/ui/ui.h"

namespace shmup::ui {

// "turn, update": someone else's while there are any, and else the learner's.
std::string names_of_versions(const course::Study& study);

// 0 where there is nothing to say.
double versions_bar_height(const Ui& ui, const course::Study& study);
void draw_versions_bar(Ui& ui, course::Study& study, Rect row);

}  // namespace shmup::ui
