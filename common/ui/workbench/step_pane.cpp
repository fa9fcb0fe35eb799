#include "common/ui/workbench/step_pane.h"

#include <algorithm>
#include <cmath>

#include "common/text/text.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

using Move = course::Stepper::Stride;

// By line of the file: the latest that this call, and this pass of a loop, has done there.
course::LiveLines numbers_so_far(const course::Trace& trace, std::size_t position) {
  const std::vector<course::TracedLine>& lines = trace.lines();
  std::map<int, std::size_t> latest;  // by moment
  for (std::size_t at = trace.start_of_call(position); at <= position; ++at) {
    const cpp::Moment& moment = *lines[at].moment;
    if (lines[at].depth != lines[position].depth) continue;
    if (moment.index == moment.loop.starts_pass) {
      std::erase_if(latest, [&](const auto& entry) {
        return entry.first >= moment.loop.first && entry.first <= moment.loop.last &&
               lines[entry.second].last_line != lines[at].last_line;
      });
    }
    latest[moment.index] = at;
  }
  std::set<std::size_t> in_order;
  for (const auto& [moment, at] : latest) in_order.insert(at);
  course::LiveLines numbers;
  for (const std::size_t at : in_order) {
    std::vector<LiveValue>& beside = numbers[lines[at].last_line];
    for (const course::LineNumber& number : trace.numbers_of(at)) {
      // A loop's test is over once its counter has moved on.
      std::erase_if(beside, [&](const LiveValue& old) {
        return old.name == number.name || (old.name.empty() && lines[at].moment->moves_counter);
      });
      beside.push_back({std::string(number.name), number.text()});
    }
  }
  return numbers;
}

void run_step_buttons(Ui& ui, course::Stepper& stepper, Rect& row) {
  struct Way {
    const char* key;
    Move move;
    int direction;
  };
  constexpr Way ways[] = {{"step.back_out", Move::out, -1}, {"step.back_into", Move::into, -1},
                          {"step.back", Move::over, -1},    {"step.on", Move::over, 1},
                          {"step.into", Move::into, 1},     {"step.out", Move::out, 1}};
  constexpr double gap = 4;
  const double width = std::min(96.0, (row.w + gap) / std::size(ways) - gap);
  for (const auto& [key, move, direction] : ways) {
    const bool is_main = move == Move::over && direction > 0;
    if (button(ui, key, cut_left(row, width, gap), ui.tr(key),
               is_main ? Look::primary : Look::plain, (std::string(key) + "_tip").c_str()))
      stepper.move(move, direction);
  }
  const Vec2 arrows = ui.focus_takes_arrows() ? Vec2() : ui.take_arrows();
  if (arrows.x != 0) stepper.move(Move::into, arrows.x > 0 ? 1 : -1);
  if (arrows.y != 0)
    stepper.move(std::abs(arrows.y) > 1 ? Move::out : Move::over, arrows.y > 0 ? 1 : -1);
}

void run_step_slider(Ui& ui, course::Stepper& stepper, Rect area) {
  const Touch touch = ui.touch("step.slider", area, Reach::arrows);
  const double last = std::max(1.0, static_cast<double>(stepper.trace().lines().size()) - 1);
  const auto now = static_cast<double>(stepper.position());
  double wanted = touch.focused ? now + ui.take_arrows().x : now;
  if (const auto dragged =
          track(ui, touch, area, std::clamp(wanted / last, 0.0, 1.0), ui.theme.accent))
    wanted = std::round(*dragged * last);
  if (wanted != now) stepper.go_to(static_cast<std::size_t>(std::max(0.0, wanted)));
  if (touch.hovered && !touch.held && !ui.by_finger()) ui.tooltip(ui.tr("step.slider_tip"), area);
}

}  // namespace

void StepPane::load(Ui& ui, const course::Study& study, const course::Stepper& stepper) {
  const std::pair now(stepper.revision(), ui.tr.language);
  if (std::exchange(loaded_, now) == now) return;
  frames_to_scroll_ = 3;
  whereabouts_ = ui.tr("step.tick", {std::to_string(study.play().timeline().tick())});
  if (!stepper.has_line()) return lines_.clear();

  const course::Trace& trace = stepper.trace();
  const course::TracedLine& here = trace.lines()[stepper.position()];
  if (stepper.is_for_the_picture()) whereabouts_ += " · " + ui.tr("step.picture");
  whereabouts_ += " · " + join(stepper.callers(), " → ");
  if (const auto pass = trace.pass_at(stepper.position()))
    whereabouts_ +=
        " · " + ui.tr("step.pass", {std::to_string(pass->first), std::to_string(pass->second)});
  if (trace.is_full())
    whereabouts_ += " · " + ui.tr("step.cut", {std::to_string(course::Trace::most_lines)});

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

StepPane::Request StepPane::draw(Ui& ui, const course::Study& study, course::Stepper& stepper,
                                 Rect area, std::optional<Rect> variables) {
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
  load(ui, study, stepper);
  ui.paint.push_clip(words);
  const Font font = ui.paint.fitted(whereabouts_, fonts::small, words.w - 4);
  const double excess = std::max(0.0, ui.paint.width(whereabouts_, font) + 4 - words.w);
  ui.paint.text({words.x + 2 - excess, words.centre().y}, whereabouts_, font, ui.theme.text);
  ui.paint.pop_clip();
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
