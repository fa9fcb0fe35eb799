#include "common/ui/panes/parts_list.h"

#include <algorithm>

#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {

void draw_parts_list(Ui& ui, course::Study& study, Vec2& at, double room) {
  const std::vector<course::GamePart>& parts = study.parts();
  const auto own = std::count_if(parts.begin(), parts.end(), [&](const course::GamePart& part) {
    return study.runs_own(*part.formula);
  });
  caption(ui, at, ui.tr("parts.title", {std::to_string(own), std::to_string(parts.size())}));
  for (const course::GamePart& part : parts) {
    const std::string& id = part.formula->id;
    const std::string role = ui.tr("part." + id);
    if (part.attempt.function) {
      const bool on = study.runs_own(*part.formula);
      const std::string label = part.attempt.verdict.passed ? role : ui.tr("parts.failing", {role});
      if (checkbox(ui, "part." + id, at, room, label, on)) study.use_own(id, !on);
      continue;
    }
    double right = at.x + room + 6;
    if (link_from_right(ui, "part." + id, right, at.y + 11, ui.tr("parts.write"))) {
      ui.link = {part.chapter, part.chapter->step_writing(id)};
    }
    at.y = Paragraph(ui, role, {Face::sans, 14}, right - at.x).draw(at, ui.theme.muted) + 5;
  }
  at.y += 10;
}

}  // namespace shmup::ui
