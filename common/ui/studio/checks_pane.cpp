#include "common/ui/studio/checks_pane.h"

#include "common/ui/panes/task_card.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

constexpr double checks_margin = 8;

}  // namespace

double ChecksPane::height_at(Ui& ui, const course::StepWork& work, std::size_t task, double width) {
  if (std::exchange(width_, width) != width) height_ = 0;
  const Unseen unseen(ui);
  const double needed =
      draw_remarks(ui, work, task, {0, checks_margin}, width - 2 * ui.padding()) + 4;
  return height_ = std::max(height_, needed);
}

void ChecksPane::draw(Ui& ui, const course::StepWork& work, std::size_t task, Rect area) {
  ui.zone = Zone::formula;
  ui.paint.fill(area, ui.theme.card, pane_rounding);
  ScrollArea scroll(ui, "checks", area);
  const Vec2 corner = scroll.origin() + Vec2{ui.padding(), checks_margin};
  scroll.reach({area.x, draw_remarks(ui, work, task, corner, area.w - 2 * ui.padding())});
}

}  // namespace shmup::ui
