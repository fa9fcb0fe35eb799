// How tall a pane that can scroll would like to be.
#pragma once

namespace shmup::ui {

struct Heights {
  double opening = 0;  // for what should be in view when the step opens
  double whole = 0;
};

}  // namespace shmup::ui
