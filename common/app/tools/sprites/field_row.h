// Places labelled fields from left to right, and starts another line when one is full. A label is
// beside its field, or on a phone over it.
#pragma once

#include <string>

#include "common/ui/ui.h"

namespace shmup::app {

class FieldRow {
 public:
  FieldRow(ui::Ui& ui, Vec2 top_left, double room)
      : ui_(ui), left_(top_left.x), room_(room), at_(top_left) {}

  // Draws the label, and returns where its field goes. Beside it, the label has `label_room`.
  Rect next(const std::string& label, double label_room, double width);
  double bottom() const;

 private:
  ui::Ui& ui_;
  double left_;
  double room_;
  Vec2 at_;
};

}  // namespace shmup::app
