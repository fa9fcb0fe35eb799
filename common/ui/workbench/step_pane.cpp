#include "common/ui/workbench/step_pane.h"

#include <algorithm>

#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"
#include "common/ui/workbench/step_controls.h"

namespace shmup::ui {

void StepPane::load(Ui& ui, const course::Stepper& stepper) {
  const std::pair now(stepper.revision(), ui.tr.language);
  if (std::exchange(loaded_, now) == now) return;
  frames_to_scroll_ = 3;
  whereabouts_ = whereabouts_of(ui, stepper, "step.picture");
  if (!stepper.has_line()) return lines_.clear();

  const course::Trace& trace = stepper.trace();
  const course::TracedLine& here = trace.lines()[stepper.position()];
  // Within one function the lines keep the room that their values took, and so hold still.
  lesson::Region region = stepper.region(ui.tr.language);
  const bool is_the_same = !lines_.empty() && region.path == region_.path &&
                           region.first == region_.first &&
                           region.text_from(region.first) == region_.text_from(region_.first);
  if (!is_the_same) {
    region_ = std::move(region);
    lines_.clear();
    const std::vector<bool> changed = changed_lines(*here.in, region_);
    for (int line = region_.first; line <= region_.last; ++line)
      lines_.push_back(
          {.text = region_.line(line), .number = line + 1, .changed = changed[lines_.size()]});
  }
  course::LiveLines numbers = numbers_so_far(trace, stepper.position());
  for (CodeLine& line : lines_) {
    const bool is_here = line.number > here.first_line && line.number <= here.last_line + 1;
    line.mark = is_here ? CodeLine::Mark::current : CodeLine::Mark::none;
    line.show(ui, numbers[line.number - 1]);
  }
}

StepPane::Request StepPane::draw(Ui& ui, course::Stepper& stepper, Rect area,
                                 std::optional<Rect> variables) {
  ui.zone = Zone::code;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  const Request request = draw_header(ui, cut_top(area, ui.target(34)), !variables);
  const double row = ui.target(30);
  // A phone has its slider in the header's place, and so more room for the code.
  Rect foot = cut_bottom(area, ui.on_phone() ? row + 26 : 2 * row + 34);
  ui.paint.fill(foot, ui.theme.card, pane_rounding);
  foot = inset(foot, ui.on_phone() ? 4 : 10, ui.on_phone() ? 2 : 5);
  const Rect words = cut_top(foot, ui.on_phone() ? 22 : 26);
  Rect buttons = cut_top(foot, row, 2);
  run_step_buttons(ui, stepper, buttons);
  run_step_slider(ui, stepper, ui.on_phone() ? header_room_ : foot);

  const std::optional<Rect> place = variables          ? variables
                                    : shows_variables_ ? std::optional(area)
                                                       : std::nullopt;
  if (place) variables_.draw(ui, stepper, *place, variables.has_value());
  ui.zone = Zone::code;
  load(ui, stepper);
  draw_whereabouts(ui, whereabouts_, words);
  if (variables || !shows_variables_) draw_listing(ui, inset(area, 4, 2));
  return request;
}

StepPane::Request StepPane::draw_header(Ui& ui, Rect row, bool takes_turns) {
  const double y = row.centre().y;
  double right = row.right() - 8;
  Request request = Request::none;
  if (link_from_right(ui, "step.close", right, y, ui.tr("edit.close")) || ui.take_once(Key::escape))
    request = Request::close;
  if (!ui.on_phone() &&
      link_from_right(ui, "step.edit", right, y, ui.tr("code.edit"), "code.edit_tip"))
    request = Request::edit;
  if (takes_turns && link_from_right(ui, "step.turn", right, y,
                                     ui.tr(shows_variables_ ? "step.code" : "step.variables")))
    shows_variables_ = !shows_variables_;
  header_room_ = Rect::between({row.x + 6, row.y}, {right - 4, row.bottom()});
  const std::string title = ui.tr("step.title");
  if (!ui.on_phone() && ui.paint.width(title, fonts::small) < header_room_.w - 12)
    ui.paint.text({row.x + ui.padding(), y}, title, fonts::small, ui.theme.muted);
  return request;
}

void StepPane::draw_listing(Ui& ui, Rect view) {
  ScrollArea scroll(ui, "step.code", view);
  if (std::exchange(view_size_, view.size()) != view.size()) frames_to_scroll_ = 3;
  if (lines_.empty()) {
    Paragraph(ui, ui.tr("step.no_lines"), fonts::control, view.w - 24)
        .draw(scroll.origin() + Vec2{12, 4}, ui.theme.muted);
    return;
  }
  const Listing listing(ui, lines_, view.w);
  listing.draw(scroll.origin(), view);
  scroll.reach(scroll.origin() + Vec2{0, listing.top_of(lines_.size())});
  if (frames_to_scroll_ == 0) return;
  --frames_to_scroll_;
  const auto is_current = [](const CodeLine& line) { return line.mark == CodeLine::Mark::current; };
  const auto first = static_cast<std::size_t>(
      std::find_if(lines_.begin(), lines_.end(), is_current) - lines_.begin());
  const auto count =
      static_cast<std::size_t>(std::count_if(lines_.begin(), lines_.end(), is_current));
  const double scrolled = view.y - scroll.origin().y;
  const double margin = std::min(listing.row_height(), view.h / 5);
  scroll.scroll_to(std::min(std::max(scrolled, listing.top_of(first + count) + margin - view.h),
                            listing.top_of(first) - margin));
}

}  // namespace shmup::ui
