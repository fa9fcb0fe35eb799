// The list of keys that F1 opens.
#pragma once

#include "common/ui/ui.h"

namespace shmup::app {

// Returns false once it has been closed.
bool draw_help(ui::Ui& ui);

}  // namespace shmup::app
