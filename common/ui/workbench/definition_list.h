// Every function and table that a chapter runs on, to choose one from.
#pragma once

#include <vector>

#include "common/course/study.h"
#include "common/ui/ui.h"

namespace shmup::ui {

class DefinitionList {
 public:
  // The chapter's own, and those of other chapters that it calls.
  explicit DefinitionList(const course::Study& study);

  // Returns the one that was pressed, or null.
  const course::Editable* draw(Ui& ui, const course::Study& study, const course::Editable& open,
                               Rect area) const;

 private:
  std::vector<const course::Editable*> listed_;
};

}  // namespace shmup::ui
