#include "common/ui/panes/credit_note.h"

#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {

double draw_credit_note(Ui& ui, course::Study& study, std::size_t task, Vec2 at, double room) {
  const course::Goal& goal = study.goal(task);
  if (study.task_done(task) || !goal.reached.holds(study.play().world())) return at.y;
  const char* reason = course::why_no_credit(goal, study.play());
  if (reason == nullptr) return at.y;
  at.y = Paragraph(ui, ui.tr(reason), fonts::control, room).draw({at.x, at.y - 4}, ui.theme.text);
  // The learner's own saved sliders have reached it, so starting again would change nothing.
  if (reason == std::string_view("credit.untouched")) return at.y + 6;
  const std::string label = ui.tr("credit.try_alone");
  if (button(
          ui, "task." + std::to_string(task) + ".alone",
          {at.x, at.y + 4, button_width(ui, label, ui.on_phone() ? fonts::control : fonts::small),
           ui.target(26)},
          label, Look::primary)) {
    study.try_alone();
  }
  return at.y + ui.target(26) + 12;
}

}  // namespace shmup::ui
