#include "common/ui/studio/program_formula.h"

#include "common/ui/layout/split.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {

double ProgramFormula::height_at(Ui& ui, const workbook::ProgramStep& step,
                                 const studio::GamePlay& play, double width) {
  if (step.formula() == nullptr) return 0;
  if (std::exchange(width_, width) != width) height_ = 0;
  if (std::exchange(shown_, step.formula_text()) != step.formula_text()) rows_ = {};
  const Unseen unseen(ui);
  const double needed = std::ceil(draw_content(ui, step, play, {0, 0, width}));
  return ui.paint.font_store().stale() ? needed : height_ = std::max(height_, needed);
}

void ProgramFormula::draw(Ui& ui, const workbook::ProgramStep& step, const studio::GamePlay& play,
                          Rect area) {
  ui.zone = Zone::formula;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  ScrollArea scroll(ui, "formula", area);
  scroll.reach(
      {area.x, draw_content(ui, step, play, {scroll.origin().x, scroll.origin().y, area.w}) - 3});
}

double ProgramFormula::draw_content(Ui& ui, const workbook::ProgramStep& step,
                                    const studio::GamePlay& play, Rect area) {
  const cpp::Function& function = *step.formula();
  const std::optional<std::vector<double>>& heard = play.picture().heard;
  const Rect inner = inset(area, ui.padding(), 7);
  const char* why = nullptr;
  if (!heard || heard->size() != function.signature.arguments.size())
    why = "program.not_called_yet";
  if (function.body == nullptr) why = "formula.not_typeset";
  if (step.is_unwritten(function.signature.name)) why = "program.not_written";
  if (why != nullptr) {
    return Paragraph(ui, ui.tr(why, {function.signature.name}), fonts::control, inner.w)
               .draw({inner.x, inner.y + 6}, ui.theme.muted) +
           13;
  }
  const auto symbol_of = [&](std::string_view name) { return step.wording().symbol(name); };
  return rows_.draw(ui, function, heard.value(), symbol_of, inner.top_left(), inner.w).y + 7;
}

}  // namespace shmup::ui
