// The keys that a phone's keyboard hides or lacks: C++'s symbols, names, the caret and undo.
#pragma once

#include <string>
#include <vector>

#include "common/ui/editor/text_model.h"
#include "common/ui/ui.h"

namespace shmup::ui {

class SymbolKeys {
 public:
  // One row where `width` allows, or else two.
  static double height(double width);
  void draw(Ui& ui, Rect area, const std::vector<std::string>& names, TextModel& model);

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
