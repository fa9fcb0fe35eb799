#include "common/ui/panes/lesson_pane.h"

#include <algorithm>
#include <cmath>

#include "common/ui/layout/split.h"
#include "common/ui/panes/task_card.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

using Request = LessonPane::Request;

constexpr double footer_height = 46;

Request draw_step_buttons(Ui& ui, const course::Study& study, Rect row) {
  const std::vector<lesson::Step>& steps = study.chapter().lesson(ui.tr.language).steps;
  const std::size_t next = study.play().step_index() + 1;
  const std::string back = ui.tr("lesson.back");
  const double back_width = button_width(ui, back);
  const double room = row.w - back_width - 10;
  std::string forward = ui.tr("lesson.next_chapter");
  if (next < steps.size()) {
    forward = ui.tr("lesson.next_titled", {steps[next].title});
    if (button_width(ui, forward) > room) forward = ui.tr("lesson.next");
  }
  const double width = std::min(room, button_width(ui, forward));
  const bool went_back =
      next > 1 && button(ui, "lesson.back", {row.x, row.y, back_width, row.h}, back);
  if (button(ui, "lesson.next", {row.right() - width, row.y, width, row.h}, forward,
             Look::primary)) {
    return Request::next;
  }
  return went_back ? Request::back : Request::none;
}

// Returns the y below it. Only a tall screen gives the step's number a line of its own.
double draw_title(Ui& ui, const lesson::Lesson& lesson, std::size_t step, Vec2 at, double room) {
  const std::vector<std::string> numbers = {std::to_string(step + 1),
                                            std::to_string(lesson.steps.size())};
  if (ui.size_class() == SizeClass::desk) {
    at.y += 6;
    caption(ui, at, ui.tr("lesson.step_of", numbers));
    return Paragraph(ui, lesson.steps[step].title, fonts::title, room).draw(at, ui.theme.text) + 8;
  }
  if (!ui.on_phone()) {
    room -= ui.paint
                .text({at.x + room, at.y + 15}, numbers[0] + " / " + numbers[1], fonts::small,
                      ui.theme.muted, Align::right)
                .w +
            10;
  }
  return Paragraph(ui, lesson.steps[step].title, {Face::bold, 21}, room).draw(at, ui.theme.text) +
         5;
}

}  // namespace

Request LessonPane::draw(Ui& ui, course::Study& study, Rect area) {
  ui.zone = Zone::lesson;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  Rect view = inset(area, 0, 3);
  // A phone has no room to keep Next in view, so there it follows the last task.
  const Rect footer = cut_bottom(view, ui.on_phone() ? 0 : footer_height - 3);
  Request request = Request::none;
  Request stepped = Request::none;
  {
    ScrollArea scroll(ui, "lesson", view);
    const Vec2 corner = scroll.origin();
    const Heights ends = draw_content(ui, study, {corner.x, corner.y, view.w}, request);
    first_task_in_view_ = ends.opening <= view.bottom();
    const Rect last_row = inset({view.x, ends.whole + 10, view.w, finger_size}, ui.padding(), 0);
    if (ui.on_phone()) stepped = draw_step_buttons(ui, study, last_row);
    scroll.reach({corner.x, ui.on_phone() ? last_row.bottom() + 8 : ends.whole});
    if (frames_to_scroll_ > 0) {
      --frames_to_scroll_;
      const double to_reveal = reveal_card_ ? reveal_y_ + 8 - view.h : 0;
      if (!reveal_card_ || to_reveal > view.y - corner.y) scroll.scroll_to(to_reveal);
    }
    scroll.hint_at_more(ui.theme.pane);
  }
  if (!ui.on_phone()) stepped = draw_step_buttons(ui, study, inset(footer, ui.padding(), 5.5));
  return stepped != Request::none ? stepped : request;
}

Heights LessonPane::heights_at(Ui& ui, course::Study& study, double width) {
  const Unseen unseen(ui);
  Request ignored = Request::none;
  const Heights ends = LessonPane().draw_content(ui, study, {0, 0, width}, ignored);
  return {ends.opening + footer_height + 4, ends.whole + footer_height + 4};
}

Heights LessonPane::draw_content(Ui& ui, course::Study& study, Rect area, Request& request) {
  const lesson::Lesson& lesson = study.chapter().lesson(ui.tr.language);
  const lesson::Step& step = lesson.steps[study.play().step_index()];
  const double room = area.w - 2 * ui.padding();
  Vec2 at = area.top_left() + Vec2{ui.padding(), 6};
  at.y = draw_title(ui, lesson, study.play().step_index(), at, room);
  at.y = draw_blocks(ui, step.body, at, room);
  Heights ends = {at.y, at.y};
  for (std::size_t task = 0; task < step.tasks.size(); ++task) {
    double& height = card_heights_[task];
    const TaskCard card = draw_task_card(ui, study, task, {at.x, at.y, room, height});
    if (card.asks_for_box) request = Request::write;
    if (card.grew) {
      reveal_card_ = task;
      frames_to_scroll_ = 4;
    }
    if (reveal_card_ == task) reveal_y_ = card.bottom - area.y;
    if (std::abs(card.bottom - at.y - height) > 0.5) ui.stay_awake(0.1);
    height = card.bottom - at.y;
    ends = {task == 0 ? card.bottom : ends.opening, card.bottom};
    at.y = card.bottom + 10;
  }
  return ends;
}

}  // namespace shmup::ui
