#include "common/ui/writing/write_pane.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/progress/versions.h"
#include "common/text/text.h"
#include "common/ui/layout/split.h"
#include "common/ui/panes/listing.h"
#include "common/ui/panes/verdict.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"
#include "common/ui/writing/loop_box.h"

namespace shmup::ui {
namespace {

constexpr std::size_t most_box_rows = 12;
constexpr double first_verdict_lines = 52;

double draw_signature(Ui& ui, const cpp::Signature& signature, Vec2 at, double room) {
  const Font font = listing_font(ui);
  std::string line = std::string(cpp::type_name(signature.result)) + " " + signature.name + "(";
  const auto flush = [&] {
    draw_code_line(ui, {at.x, at.y + 9}, line, font);
    at.y += font.size + 5;
    line = "  ";
  };
  for (const cpp::Argument& argument : signature.arguments) {
    const std::string piece = std::string(cpp::type_name(argument.type)) + " " + argument.name +
                              (&argument == &signature.arguments.back() ? ")" : ", ");
    if (ui.paint.width(line + piece, font) > room) flush();
    line += piece;
  }
  flush();
  return at.y;
}

double draw_verdict(Ui& ui, course::Study& study, Vec2 at, double room) {
  if (study.writing_loop()) return draw_loop_verdict(ui, study, at, room);
  const course::Attempt& attempt = study.attempt();
  const Theme& theme = ui.theme;
  if (attempt.problem) {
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
  at.y = draw_remark(ui, Icon::cross, theme.bad, ui.tr(verdict.hint), at, room) + 2;

  const bool showing = study.showing_counterexample();
  const bool offered = study.chapter().can_stage(*study.formula(), example.inputs);
  const std::string label = ui.tr(showing ? "write.leave" : "write.show");
  const double width = offered ? button_width(ui, label, note_font(ui)) : 0;
  constexpr double narrowest_text = 200;
  const bool beside = room - width >= narrowest_text;
  const Paragraph facts(ui, course::describe(ui.tr, attempt.function->signature, example),
                        verdict_font, room - 28 - (beside ? width : 0));
  const double below = facts.draw({at.x + remark_indent, at.y + 2}, theme.text);
  const Rect offer = {at.x + room - width, beside ? at.y : below + 4, width, ui.target(26)};
  if (offered && button(ui, "write.show", offer, label, showing ? Look::plain : Look::primary))
    showing ? study.leave_counterexample() : study.show_counterexample();
  return draw_printed(ui, example.got.printed,
                      {at.x, offered ? std::max(below, offer.bottom() + 2) : below}, room);
}

double draw_write_links(Ui& ui, course::Study& study, Vec2 at, double room, bool& shows_solution) {
  const double height = ui.target(28);
  double right = at.x + room + 6;
  const auto link = [&](const std::string& id, const std::string& label) {
    if (right < at.x + room && right - button_width(ui, label) < at.x - 12) {
      right = at.x + room + 6;
      at.y += height;
    }
    return link_from_right(ui, id, right, at.y + height / 2, label);
  };
  if (link("write.use_file", ui.tr("write.use_file"))) study.open_file(study.box_id());
  // A formula's hints and solution are in its lesson.
  if (study.writing_loop() &&
      link("write.solution", ui.tr(shows_solution ? "file.hide_solution" : "file.solution")))
    shows_solution = !shows_solution;
  const std::size_t count = progress::count_spares(study.progress(), study.box_id());
  if (count > 0 && link("write.versions", ui.tr("write.versions", {std::to_string(count)})))
    ui.asked_for = "transfer.spares";
  return at.y + height;
}

// The place that could not be read, or that stopped the answer.
std::optional<cpp::Problem> problem_in(const course::Study& study) {
  const course::Attempt& attempt = study.attempt();
  const auto& example = attempt.verdict.counterexample;
  const std::optional<cpp::Problem>& problem = study.writing_loop() ? study.loop_attempt().problem
                                               : example            ? example->got.problem
                                                                    : attempt.problem;
  return problem && problem->path.empty() ? problem : std::nullopt;
}

std::vector<std::string> names_to_type(const course::Study& study) {
  return study.writing_loop() ? study.loop_outline().names
                              : study.formula()->function->signature.argument_names();
}

std::optional<TextRange> mistake_in(const course::Study& study) {
  const std::optional<cpp::Problem> problem = problem_in(study);
  if (!problem) return std::nullopt;
  return TextRange{problem->offset, problem->offset + problem->length};
}

// The right margin also holds a scroll bar.
double write_room(const Ui& ui, Rect view) {
  return view.w - (ui.padding() - 4) - 14;
}

}  // namespace

bool WritePane::draw(Ui& ui, course::Study& study, Rect area) {
  ui.zone = Zone::code;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  // Setting the checker up can take over a frame, so it happens as the box opens, not on a key.
  if (!study.writing_loop()) static_cast<void>(*study.formula()->checker);
  TextModel& model = editor_.model();
  if (std::string typed = study.typed(); typed != model.text()) model.reset(std::move(typed));
  revision_passed_on_ = model.revision();

  Rect view = area.grown(-4);
  // Above a keyboard, every row is needed for the text.
  const bool has_header = study.writing_loop() && !ui.keyboard_is_up();
  const bool closes = has_header && draw_loop_header(ui, study, cut_top(view, ui.target(28)));
  Rect keys;
  if (editor_.needs_symbol_keys(ui)) keys = keys_.draw(ui, view, names_to_type(study), model);
  // Above a sideways phone's keyboard there is room for two rows, and no more.
  const bool beside = ui.keyboard_is_up() && ui.size_class() == SizeClass::sideways;
  const auto [box, verdict] = split_columns(view.grown(-1), 10, Need{0, 0, 5}, Need{0, 0, 4});
  editor_.known_names = [&study](std::string_view) {
    std::vector<cpp::Suggestion> known;
    for (const std::string& name : names_to_type(study)) known.push_back({name});
    return known;
  };
  editor_.take_keys(ui, beside ? box.w : write_room(ui, view));
  pass_on_text(study);
  const double needed = area.h - view.h +
                        (beside ? draw_side_by_side(ui, study, box, verdict, keys)
                                : draw_stacked(ui, study, view, keys, wanted_height_ > area.h));
  pass_on_text(study);  // a dragged number, or a name that was clicked
  if (!ui.paint.font_store().stale())
    wanted_height_ = editor_.has_keyboard(ui) ? std::max(wanted_height_, needed) : needed;
  return !closes;
}

// Only an edit writes, so a box that is left open never overwrites what another window saved.
void WritePane::pass_on_text(course::Study& study) {
  const TextModel& model = editor_.model();
  if (std::exchange(revision_passed_on_, model.revision()) != model.revision())
    study.type(model.text());
}

double WritePane::draw_stacked(Ui& ui, course::Study& study, Rect view, Rect keys, bool cramped) {
  ScrollArea scroll(ui, "write", view);
  const double room = write_room(ui, view);
  const double top = scroll.origin().y;
  Vec2 at = scroll.origin() + Vec2{ui.padding() - 4, 8};
  at.y = 6 + (study.writing_loop()
                  ? draw_loop_task(ui, study, at, room)
                  : draw_signature(ui, study.formula()->function->signature, at, room));

  const double wanted = editor_.wanted_height(ui, room, most_box_rows);
  const double most = std::max(editor_.wanted_height(ui, room, 0), view.h - first_verdict_lines);
  const Rect box = {at.x, at.y, room, std::min(wanted, most)};
  editor_.draw(ui, box, mistake_in(study), keys);
  at.y = box.bottom() + 6;
  // In a long text the underline may be out of sight.
  const std::optional<cpp::Problem> problem = problem_in(study);
  if (problem && editor_.row_count() > most_box_rows && !ui.keyboard_is_up())
    at.y = draw_caret(ui, course::excerpt_at(study.typed(), *problem), at, room);
  at.y = draw_verdict(ui, study, at, room);
  // The signature gives way to the verdict, and the verdict to the box. A shorter verdict scrolls
  // nothing back, and neither does a press, so the box holds still under the learner's eyes.
  if (editor_.followed_caret() && !ui.mouse_down())
    scroll.scroll_to(std::min(std::max(view.y, at.y + 2 - view.h), box.y - 3) - top);
  at.y = draw_write_links(ui, study, at, room, shows_solution_);
  if (study.writing_loop() && shows_solution_)
    at.y = draw_code(ui, course::loop_file(study.chapter(), *study.loop(), "solution"), at, room);
  const bool holds_still = cramped && editor_.has_keyboard(ui) && top < view.y - 1;
  scroll.reach({at.x, holds_still ? std::max(at.y, view.bottom()) : at.y});
  return std::ceil(at.y - top + wanted - box.h) + 1;
}

double WritePane::draw_side_by_side(Ui& ui, course::Study& study, Rect box, Rect verdict,
                                    Rect keys) {
  editor_.draw(ui, box, mistake_in(study), keys);
  ScrollArea scroll(ui, "write.verdict", verdict);
  const Vec2 at = scroll.origin();
  const double bottom = draw_verdict(ui, study, at, verdict.w - 14);
  if (editor_.followed_caret()) scroll.scroll_to(0);
  scroll.reach({at.x, bottom});
  return std::max(bottom - at.y, editor_.wanted_height(ui, box.w, most_box_rows)) + 2;
}

}  // namespace shmup::ui
