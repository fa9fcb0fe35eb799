// The keys that a phone's keyboard hides or lacks: C++'s symbols, names, the caret and undo.
#pragma once

#include <string>
#include <vector>

#include "common/ui/editor/text_model.h"
#include "common/ui/ui.h"

namespace shmup::ui {

class SymbolKeys {
 public:
  // Takes one row from the bottom of `room`, or two if it is narrow, and returns them.
  Rect draw(Ui& ui, Rect& room, const std::vector<std::string>& names, TextModel& model);

 private:
  // A row of keys that a drag moves sideways.
  class Strip {
   public:
    // Returns the key that was pressed, or null.
    const std::string* draw(Ui& ui, const std::string& id, Rect area,
                            const std::vector<std::string>& labels);

   private:
    double scrolled_ = 0;
    double scrolled_at_press_ = 0;
  };

  Strip names_;
  Strip symbols_;
};

}  // namespace shmup::ui
