#include "common/ui/panes/parts_list.h"

#include <algorithm>

#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {

void draw_parts_list(Ui& ui, course::Study& study, Vec2& at, double room) {
  const course::Play& play = study.play();
  if (play.watching() || play.bug() != nullptr) {
    at.y = Paragraph(ui, ui.tr(play.watching() ? "parts.in_replay" : "parts.beside_bug"),
                     {Face::sans, 14}, room)
               .draw(at, ui.theme.muted) +
           14;
    return;
  }
  const std::vector<course::GamePart>& parts = study.parts();
  // The loops are listed once they are written.
  std::vector<std::string> loops;
  for (const auto& chapter : study.catalog()) {
    for (const course::Loop& loop : chapter->loops) {
      if (study.chapter().accepts(loop.id) && study.own_file(loop.id) != nullptr)
        loops.push_back(loop.id);
    }
  }
  caption(ui, at,
          ui.tr("parts.title",
                {std::to_string(study.own_count()), std::to_string(parts.size() + loops.size())}));
  const auto draw_switch = [&](const std::string& id, bool passed) {
    const bool on = study.runs_mine(id);
    const std::string role = ui.tr("part." + id);
    if (checkbox(ui, "part." + id, at, room, passed ? role : ui.tr("parts.failing", {role}), on))
      study.use_own(id, !on);
  };
  for (const std::string& id : loops) draw_switch(id, study.own_file(id)->passed);
  for (const course::GamePart& part : parts) {
    const std::string& id = part.formula->id;
    const std::string role = ui.tr("part." + id);
    const course::OwnFile* file = study.own_file(id);
    if (file != nullptr || part.attempt.function) {
      draw_switch(id, file != nullptr ? file->passed : part.attempt.verdict.passed);
      continue;
    }
    double right = at.x + room + 6;
    const double spare = ui.target(22) - 22;
    at.y += spare / 2;
    if (link_from_right(ui, "part." + id, right, at.y + 11, ui.tr("parts.write"))) {
      ui.link = {part.chapter, part.chapter->step_writing(id)};
    }
    at.y = Paragraph(ui, role, {Face::sans, 14}, right - at.x).draw(at, ui.theme.muted) + 5 +
           spare / 2;
  }
  const std::string take_home = ui.tr("export.menu.game");
  const double width = std::min(room, button_width(ui, take_home));
  if (button(ui, "parts.export", {at.x, at.y + 6, width, ui.target(button_height)}, take_home))
    ui.asked_for = "export.menu.game";
  at.y += ui.target(button_height) + 20;
}

}  // namespace shmup::ui
