#include "common/app/tools/sprites/field_row.h"

#include <algorithm>

#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

constexpr double field_label_height = 24;
constexpr double field_gap = 6;

}  // namespace

Rect FieldRow::next(const std::string& label, double label_room, double width) {
  const ui::Font font = ui::fonts::control;
  const double height = ui_.target(ui::button_height);
  if (!ui_.on_phone()) {
    const bool first = at_.x == left_;
    const Rect field = {at_.x + label_room, at_.y, width, height};
    ui_.paint.text({first ? at_.x : field.x - field_gap, field.centre().y}, label,
                   ui_.paint.fitted(label, font, label_room - field_gap), ui_.theme.text,
                   first ? ui::Align::left : ui::Align::right);
    at_.x = field.right();
    return field;
  }
  const double taken = std::max(width, ui_.paint.width(label, font));
  if (at_.x > left_ && at_.x + taken > left_ + room_) at_ = {left_, bottom()};
  ui_.paint.text(at_ + Vec2{0, field_label_height / 2}, label, font, ui_.theme.text);
  const Rect field = {at_.x, at_.y + field_label_height, width, height};
  at_.x += taken + 2 * field_gap;
  return field;
}

double FieldRow::bottom() const {
  return at_.y + (ui_.on_phone() ? field_label_height : 0) + ui_.target(ui::button_height) +
         field_gap;
}

}  // namespace shmup::app
