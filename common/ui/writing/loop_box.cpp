#include "common/ui/writing/loop_box.h"

#include "common/text/text.h"
#include "common/ui/panes/verdict.h"
#include "common/ui/rich_text.h"

namespace shmup::ui {

bool draw_loop_header(Ui& ui, course::Study& study, Rect row) {
  const std::string& id = study.loop()->id;
  double right = row.right() - 6;
  const double y = row.centre().y;
  const bool closes = link_from_right(ui, "write.close", right, y, ui.tr("formula.show_code"));
  if (study.own_file(id) != nullptr) {
    if (const auto own = mine_or_reference(ui, "file", right, y, study.runs_mine(id)))
      study.use_own(id, *own);
  }
  const std::string title = ui.tr("starter." + id + ".title");
  const Vec2 at = {row.x + ui.padding() - 4, y};
  if (at.x + ui.paint.width(title, note_font(ui)) <= right)
    ui.paint.text(at, title, note_font(ui), ui.theme.muted);
  return closes;
}

// The words of the starter file. There, a line that starts with a space is code.
double draw_loop_task(Ui& ui, const course::Study& study, Vec2 at, double room) {
  const std::string task = ui.tr("starter." + study.loop()->id + ".task");
  for (const std::string_view line : split_lines(task)) {
    if (line.empty()) continue;
    at.y = 4 + (line.starts_with(' ')
                    ? draw_code(ui, line, at, room)
                    : Paragraph(ui, std::string(line), verdict_font, room).draw(at, ui.theme.text));
  }
  return draw_code(ui, study.loop_outline().text, {at.x, at.y + 4}, room);
}

double draw_loop_verdict(Ui& ui, course::Study& study, Vec2 at, double room) {
  const course::LoopAttempt& attempt = study.loop_attempt();
  if (!attempt.problem && !attempt.code)
    return Paragraph(ui, ui.tr("write.how_loop"), verdict_font, room).draw(at, ui.theme.muted);
  at.y =
      draw_remark(ui, attempt.passed ? Icon::tick : Icon::cross,
                  attempt.passed ? ui.theme.good : ui.theme.bad, ui.tr(attempt.verdict), at, room) +
      2;
  if (!attempt.example) return at.y;
  for (const std::string& line : course::describe(ui.tr, *study.loop(), *attempt.example))
    at.y = Paragraph(ui, line, listing_font(ui), room - remark_indent)
               .draw({at.x + remark_indent, at.y}, ui.theme.text);
  at.y = draw_printed(ui, attempt.printed, at, room);
  const course::OwnFile* own = study.own_file(study.loop()->id);
  if (attempt.problem || own == nullptr || own->counterexample.empty()) return at.y;
  const bool showing = study.showing_counterexample();
  const std::string label = ui.tr(showing ? "write.leave" : "write.show");
  const Rect offer = {at.x + remark_indent, at.y + 4, button_width(ui, label, note_font(ui)),
                      ui.target(26)};
  if (button(ui, "write.show", offer, label, showing ? Look::plain : Look::primary))
    showing ? study.leave_counterexample() : study.show_counterexample();
  return offer.bottom() + 2;
}

}  // namespace shmup::ui
