#include "common/ui/panes/write_pane.h"

#include <algorithm>

#include "common/progress/versions.h"
#include "common/text/text.h"
#include "common/ui/panes/code_pane.h"
#include "common/ui/panes/verdict.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

constexpr Font signature_font = {Face::mono, 13};

double draw_signature(Ui& ui, const cpp::Signature& signature, Vec2 at, double room) {
  std::string line = std::string(cpp::type_name(signature.result)) + " " + signature.name + "(";
  const auto flush = [&] {
    draw_code_line(ui, {at.x, at.y + 9}, line, signature_font);
    at.y += 18;
    line = "    ";
  };
  for (const cpp::Argument& argument : signature.arguments) {
    const std::string piece = std::string(cpp::type_name(argument.type)) + " " + argument.name +
                              (&argument == &signature.arguments.back() ? ")" : ", ");
    if (ui.paint.width(line + piece, signature_font) > room) flush();
    line += piece;
  }
  flush();
  return at.y;
}

}  // namespace

void WritePane::draw(Ui& ui, course::Study& study, Rect area) {
  ui.zone = Zone::code;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  ScrollArea scroll(ui, "write", area.grown(-4));
  const double room = area.w - 2 * pane_padding;
  Vec2 at = scroll.origin() + Vec2{pane_padding - 4, 8};
  at.y = draw_signature(ui, study.formula()->function->signature, at, room) + 6;

  // Setting the checker up can take over a frame, so it happens as the box opens, not on a key.
  static_cast<void>(*study.formula()->checker);
  std::string text = study.typed();
  const double lines =
      std::clamp(1.0 + static_cast<double>(std::count(text.begin(), text.end(), '\n')), 2.0, 8.0);
  const Rect box = {at.x, at.y, room, 19 * lines + 14};
  if (text_field(ui, "write.text", box, text, true).changed) study.type(text);
  at.y = box.bottom() + 8;
  at.y = draw_verdict(ui, study, at, room);
  double right = at.x + room + 6;
  if (link_from_right(ui, "write.use_file", right, at.y + 14, ui.tr("write.use_file"))) {
    study.open_file(study.formula()->id);
  }
  const std::vector<progress::SpareFormula> spares = progress::spare_formulas(study.progress());
  const auto count = std::count_if(spares.begin(), spares.end(), [&](const auto& spare) {
    return spare.id == study.formula()->id;
  });
  if (count > 0 && link_from_right(ui, "write.versions", right, at.y + 14,
                                   ui.tr("write.versions", {std::to_string(count)}))) {
    ui.asked_for = "transfer.spares";
  }
  scroll.reach({at.x, at.y + 28});
}

double WritePane::draw_verdict(Ui& ui, course::Study& study, Vec2 at, double room) {
  const course::Attempt& attempt = study.attempt();
  const Theme& theme = ui.theme;
  if (attempt.problem) {
    at.y = draw_caret(ui, course::excerpt_at(study.typed(), *attempt.problem), at, room);
    return draw_remark(ui, Icon::cross, theme.bad, ui.tr(attempt.problem->message), at, room);
  }
  if (!attempt.function) {
    return Paragraph(ui, ui.tr("write.how"), verdict_font, room).draw(at, theme.muted);
  }
  const formula::Verdict& verdict = attempt.verdict;
  if (verdict.passed) {
    return draw_remark(ui, Icon::tick, theme.good,
                       ui.tr("write.passed", {std::to_string(verdict.cases_tried)}), at, room);
  }
  const formula::Counterexample& example = *verdict.counterexample;
  if (example.got.problem)
    at.y = draw_caret(ui, course::excerpt_at(study.typed(), *example.got.problem), at, room);
  at.y = draw_remark(ui, Icon::cross, theme.bad, ui.tr(verdict.hint), at, room) + 2;

  const bool showing = study.showing_counterexample();
  const bool offered = study.chapter().can_stage(*study.formula(), example.inputs);
  const std::string label = ui.tr(showing ? "write.leave" : "write.show");
  const double width = offered ? button_width(ui, label, fonts::small) : 0;
  constexpr double narrowest_text = 200;
  const bool beside = room - width >= narrowest_text;
  const Paragraph facts(ui, course::describe(ui.tr, attempt.function->signature, example),
                        verdict_font, room - 28 - (beside ? width : 0));
  const double below = facts.draw({at.x + 22, at.y + 2}, theme.text);
  const Rect offer = {at.x + room - width, beside ? at.y : below + 4, width, 26};
  if (offered && button(ui, "write.show", offer, label, showing ? Look::plain : Look::primary))
    showing ? study.leave_counterexample() : study.show_counterexample();
  return std::max(below, offer.bottom() + 2);
}

}  // namespace shmup::ui
