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

Request draw_step_buttons(Ui& ui, const course::StepWork& work, Rect row) {
  const course::Way& way = work.way;
  const std::string back = ui.tr("lesson.back");
  const double back_width = button_width(ui, back);
  const double room = row.w - back_width - 10;
  std::string forward = ui.tr(work.ends_in_sharing() ? "lesson.share" : "lesson.next_chapter");
  if (way.place_on_route > 0 || work.step_index() + 1 < work.chapter().lesson().steps.size()) {
    const lesson::Lesson& next = way.next.chapter->lesson(ui.tr.language);
    const bool ends_route = way.place_on_route > 0 && way.place_on_route == way.route_length;
    forward =
        ui.tr("lesson.next_titled", {ends_route ? next.title : next.steps[way.next.step].title});
    if (button_width(ui, forward) > room) forward = ui.tr("lesson.next");
  }
  const double width = std::min(room, button_width(ui, forward));
  const bool went_back = (work.step_index() > 0 || way.place_on_route > 1) &&
                         button(ui, "lesson.back", {row.x, row.y, back_width, row.h}, back);
  if (button(ui, "lesson.next", {row.right() - width, row.y, width, row.h}, forward,
             Look::primary)) {
    return Request::next;
  }
  return went_back ? Request::back : Request::none;
}

// Returns the y below it. Only a tall screen gives the step's number a line of its own.
double draw_title(Ui& ui, const course::StepWork& work, Vec2 at, double room) {
  const lesson::Lesson& lesson = work.chapter().lesson(ui.tr.language);
  const std::size_t step = work.step_index();
  if (work.way.place_on_route > 0) {
    at.y += 3;
    caption(ui, at,
            ui.tr("lesson.on_route", {std::to_string(work.way.place_on_route),
                                      std::to_string(work.way.route_length)}));
    return Paragraph(ui, lesson.steps[step].title, {Face::bold, 21}, room)
               .draw(at - Vec2{0, 7}, ui.theme.text) +
           5;
  }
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

Request LessonPane::draw(Ui& ui, course::StepWork& work, Rect area) {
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
    const Heights ends = draw_content(ui, work, {corner.x, corner.y, view.w}, request);
    first_task_in_view_ = ends.opening <= view.bottom();
    const Rect last_row = inset({view.x, ends.whole + 10, view.w, finger_size}, ui.padding(), 0);
    if (ui.on_phone()) stepped = draw_step_buttons(ui, work, last_row);
    scroll.reach({corner.x, ui.on_phone() ? last_row.bottom() + 8 : ends.whole});
    if (frames_to_scroll_ > 0) {
      --frames_to_scroll_;
      const double to_reveal = reveal_card_ ? reveal_y_ + 8 - view.h : 0;
      if (!reveal_card_ || to_reveal > view.y - corner.y) scroll.scroll_to(to_reveal);
    }
    scroll.hint_at_more(ui.theme.pane);
  }
  if (!ui.on_phone()) stepped = draw_step_buttons(ui, work, inset(footer, ui.padding(), 5.5));
  return stepped != Request::none ? stepped : request;
}

Heights LessonPane::heights_at(Ui& ui, course::StepWork& work, double width) {
  const Unseen unseen(ui);
  Request ignored = Request::none;
  const Heights ends = LessonPane().draw_content(ui, work, {0, 0, width}, ignored);
  return {ends.opening + footer_height + 4, ends.whole + footer_height + 4};
}

Heights LessonPane::draw_content(Ui& ui, course::StepWork& work, Rect area, Request& request) {
  const lesson::Lesson& lesson = work.chapter().lesson(ui.tr.language);
  const lesson::Step& step = lesson.steps[work.step_index()];
  const double room = area.w - 2 * ui.padding();
  Vec2 at = area.top_left() + Vec2{ui.padding(), 6};
  at.y = draw_title(ui, work, at, room);
  at.y = draw_blocks(ui, step.body, at, room);
  Heights ends = {at.y, at.y};
  for (std::size_t task = 0; task < step.tasks.size() + step.bugs.size(); ++task) {
    double& height = card_heights_[task];
    const Rect place = {at.x, at.y, room, height};
    const TaskCard card = task < step.tasks.size()
                              ? draw_task_card(ui, work, task, place, remarks_elsewhere != task)
                              : draw_bug_card(ui, work, task - step.tasks.size(), place);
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
  if (const char* const offer = work.offer_to_start_over()) {
    const Rect link = {at.x - 6, at.y - 4,
                       std::min(room + 12, button_width(ui, ui.tr(offer), note_font(ui))),
                       ui.target(26)};
    if (button(ui, "lesson.start_over", link, ui.tr(offer), Look::link,
               (offer + std::string("_tip")).c_str()))
      work.start_over();
    ends.whole = link.bottom();
  }
  return ends;
}

}  // namespace shmup::ui
