// A chapter's part of the top bar: the way out, the title, the steps and the window's buttons.
#pragma once

#include <optional>

#include "common/course/study.h"
#include "common/ui/ui.h"

namespace shmup::app {

struct BarRequests {
  bool leave = false;
  bool back = false;
  bool next = false;
  bool toggle_fill = false;
  bool save_replay = false;
  bool open_replay = false;
  std::optional<std::size_t> step;
};

// `way_out` is the key of the first button's label. The buttons' shortcut keys count too.
BarRequests chapter_bar(ui::Ui& ui, const course::StepWork& work, sim::Transport& play, Rect area,
                        const char* way_out, bool filled);

// Takes the keys for Back and Next.
BarRequests stepping_keys(ui::Ui& ui);

// The presenter view's bar: the step's title, and only the buttons that a talk needs.
BarRequests presenter_bar(ui::Ui& ui, course::Study& study, Rect area);
void draw_step_title(ui::Ui& ui, const course::Study& study, Rect area);

}  // namespace shmup::app
