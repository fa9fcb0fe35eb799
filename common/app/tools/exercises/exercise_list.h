// The dialog that lists the C++ exercises, and how far each has got.
#pragma once

#include <optional>

#include "common/exercise/workshop.h"
#include "common/ui/ui.h"

namespace shmup::app {

struct ListRequests {
  bool close = false;
  bool choose_folder = false;
  const exercise::Exercise* open = nullptr;
};

// `workshop` is null until there is a folder. `trouble` says why nothing can be compiled.
ListRequests draw_exercise_list(ui::Ui& ui, const exercise::Workshop* workshop,
                                const std::optional<Message>& trouble);

}  // namespace shmup::app
