// Lays something out between the window's frames, with no input and none of the panes' buttons.
#pragma once

#include <functional>

#include "common/ui/ui.h"

namespace shmup::app {

// End the frame with one of the calls in platform/off_screen.h.
void lay_out_unseen(ui::Ui& ui, Vec2 pixels, double scale, const std::function<void()>& draw);
// 1920 x 1200 at 200%.
void lay_out_unseen(ui::Ui& ui, const course::Chapter& chapter, const std::function<void()>& draw);

}  // namespace shmup::app
