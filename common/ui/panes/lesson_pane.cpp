#include "common/ui/panes/lesson_pane.h"

#include <algorithm>
#include <cmath>

#include "common/course/task/meter.h"
#include "common/text/text.h"
#include "common/ui/panes/credit_note.h"
#include "common/ui/rich_text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {
namespace {

using lesson::Block;
using lesson::Task;
using Request = LessonPane::Request;

constexpr double card_padding = 14;
constexpr Font note_font = {Face::sans, 15};

Font prose_font(const Ui& ui) {
  return ui.screen().h < 800 ? note_font : fonts::body;
}

double draw_blocks(Ui& ui, const std::vector<Block>& blocks, Vec2 at, double room) {
  for (const Block& block : blocks) {
    const bool listed = block.kind != Block::Kind::paragraph;
    const double indent = listed ? 22 : 0;
    if (!listed && &block != blocks.data() && (&block - 1)->kind != block.kind) at.y += 5;
    if (listed) {
      const std::string mark = block.number > 0 ? std::to_string(block.number) + "." : "•";
      ui.paint.text({at.x + 2, at.y + 12}, mark, prose_font(ui), ui.theme.muted);
    }
    at.y = Paragraph(ui, in_theme(ui.theme, block.text), prose_font(ui), room - indent)
               .draw({at.x + indent, at.y}, ui.theme.text);
    at.y += listed ? 5 : 10;
  }
  return at.y;
}

double draw_meter(Ui& ui, const course::Study& study, std::size_t task, Vec2 at, double room) {
  const bool reached = study.goal(task).reached.holds(study.play().world());
  const std::string words = course::meter_text(study, task, ui.tr);
  const double indent = reached ? 22 : 0;
  if (reached) draw_icon(ui, Icon::tick, {at.x + 7, at.y + 11}, 12, ui.theme.good);
  // One line whatever the number, so that the buttons below it keep still.
  ui.paint.text({at.x + indent, at.y + 11}, words,
                ui.paint.fitted(words, {Face::sans, 14}, room - indent),
                reached ? ui.theme.good : ui.theme.muted);
  return at.y + 28;
}

// Returns true when another hint was asked for.
bool draw_hints(Ui& ui, course::Study& study, const Task& task, std::size_t index, Vec2& at,
                double room, Request& request) {
  const std::size_t shown = std::min(study.hints_shown(index), task.notes.size());
  for (std::size_t i = 0; i < shown; ++i) {
    const bool solution = i + 1 == task.notes.size();
    const double top = at.y;
    ui.paint.text(
        {at.x + 12, at.y + 9},
        solution ? ui.tr("task.solution") : ui.tr("task.hint_number", {std::to_string(i + 1)}),
        fonts::small, ui.theme.muted);
    at.y = Paragraph(ui, in_theme(ui.theme, task.notes[i]), note_font, room - 12)
               .draw({at.x + 12, at.y + 19}, ui.theme.text);
    ui.paint.fill({at.x, top, 3, at.y - top}, solution ? ui.theme.accent : ui.theme.line);
    at.y += 10;
  }
  double x = at.x;
  const std::string id = "task." + std::to_string(index);
  const auto action = [&](const std::string& name, const char* key, Look look) {
    const double width = button_width(ui, ui.tr(key), fonts::small);
    x += width + 6;
    return button(ui, id + name, {x - width - 6, at.y, width, 26}, ui.tr(key), look);
  };
  if (task.kind == Task::Kind::write && action(".write", "task.open_box", Look::primary)) {
    request = Request::write;
  }
  bool asked = false;
  if (shown < task.notes.size()) {
    const char* key = shown + 1 == task.notes.size() ? "task.show_solution"
                      : shown == 0                   ? "task.hint"
                                                     : "task.next_hint";
    asked = action(".hint", key, Look::plain);
  } else if (task.kind == Task::Kind::try_it && action(".hint", "task.show_me", Look::plain)) {
    study.play_out(index);
  }
  if (asked) study.show_hint(index);
  at.y += 26;
  return asked;
}

// Returns true when a choice was made.
bool draw_prediction(Ui& ui, course::Study& study, const Task& task, std::size_t index, Vec2& at,
                     double room) {
  std::vector<std::string> labels;
  for (const lesson::RichText& choice : task.choices) labels.push_back(lesson::plain_text(choice));
  const auto pressed =
      option_buttons(ui, "task." + std::to_string(index), at, room, labels, study.chosen(index));
  if (pressed) study.choose(index, *pressed);
  const std::optional<std::size_t> chosen = study.chosen(index);
  if (!chosen) return false;
  const bool right = task.directives.words("choices")[*chosen] == task.directives.text("answer");
  const Colour ink = right ? ui.theme.good : ui.theme.bad;
  draw_icon(ui, right ? Icon::tick : Icon::cross, {at.x + 7, at.y + 19}, 12, ink);
  ui.paint.text({at.x + 22, at.y + 19}, ui.tr(right ? "task.right" : "task.not_quite"), note_font,
                ink);
  double edge = at.x + room + 6;
  if (link_from_right(ui, "task." + std::to_string(index) + ".again", edge, at.y + 19,
                      ui.tr("task.watch_again"))) {
    study.play_out(index);
  }
  at.y = Paragraph(ui, in_theme(ui.theme, task.notes[*chosen]), note_font, room)
             .draw({at.x, at.y + 32}, ui.theme.text);
  return pressed.has_value();
}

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

}  // namespace

Request LessonPane::draw(Ui& ui, course::Study& study, Rect area) {
  ui.zone = Zone::lesson;
  ui.paint.fill(area, ui.theme.pane, pane_rounding);
  const lesson::Lesson& lesson = study.chapter().lesson(ui.tr.language);
  const lesson::Step& step = lesson.steps[study.play().step_index()];
  const double room = area.w - 2 * pane_padding;
  const Rect view = {area.x + 3, area.y + 6, area.w - 6, area.h - 62};
  Request request = Request::none;
  {
    ScrollArea scroll(ui, "lesson", view);
    Vec2 at = scroll.origin() + Vec2{pane_padding - 3, 8};
    caption(ui, at,
            ui.tr("lesson.step_of", {std::to_string(study.play().step_index() + 1),
                                     std::to_string(lesson.steps.size())}));
    at.y = Paragraph(ui, step.title, fonts::title, room).draw(at, ui.theme.text) + 8;
    at.y = draw_blocks(ui, step.body, at, room) + 2;
    for (std::size_t task = 0; task < step.tasks.size(); ++task) {
      at.y = draw_task(ui, study, task, {at.x, at.y, room, 0}, request) + 12;
      if (reveal_card_ == task) reveal_y_ = at.y - scroll.origin().y - view.h;
    }
    scroll.reach({at.x, at.y - 8});
    if (frames_to_scroll_ > 0) {
      --frames_to_scroll_;
      if (!reveal_card_ || reveal_y_ > view.y - scroll.origin().y) scroll.scroll_to(reveal_y_);
    }
    scroll.hint_at_more(ui.theme.pane);
  }
  const Request stepped =
      draw_step_buttons(ui, study, {area.x + pane_padding, area.bottom() - 48, room, 34});
  return stepped != Request::none ? stepped : request;
}

double LessonPane::draw_task(Ui& ui, course::Study& study, std::size_t index, Rect room,
                             Request& request) {
  const Task& task =
      study.chapter().lesson(ui.tr.language).steps[study.play().step_index()].tasks[index];
  room.h = card_heights_[index];
  ui.paint.fill(room, ui.theme.card, 8);
  Vec2 at = room.top_left() + Vec2{card_padding, 10};
  if (study.task_done(index)) {
    ui.paint.outline(room, ui.theme.good.faded(0.6), 1, 8);
    const Rect done = ui.paint.text({room.right() - card_padding, at.y + 9}, ui.tr("task.done"),
                                    fonts::small, ui.theme.good, Align::right);
    draw_icon(ui, Icon::tick, {done.x - 11, at.y + 9}, 11, ui.theme.good);
  }
  caption(ui, at, ui.tr("task." + std::string(lesson::name_of(task.kind))));
  const double width = room.w - 2 * card_padding;
  at.y = draw_blocks(ui, task.prompt, at, width) - 4;
  if (task.kind == Task::Kind::try_it) {
    at.y = draw_meter(ui, study, index, at, width);
    at.y = draw_credit_note(ui, study, index, at, width);
  }
  const bool grew = task.kind == Task::Kind::predict
                        ? draw_prediction(ui, study, task, index, at, width)
                        : draw_hints(ui, study, task, index, at, width, request);
  if (grew) {
    reveal_card_ = index;
    frames_to_scroll_ = 4;
  }
  card_heights_[index] = at.y + 12 - room.y;
  if (std::abs(card_heights_[index] - room.h) > 0.5) ui.stay_awake(0.1);
  return at.y + 12;
}

}  // namespace shmup::ui
