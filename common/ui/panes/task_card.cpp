#include "common/ui/panes/task_card.h"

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

constexpr double card_padding = 12;

Font prose_font(const Ui& ui) {
  return ui.size_class() == SizeClass::desk ? fonts::body : fonts::control;
}

double draw_meter(Ui& ui, const course::Study& study, std::size_t task, Vec2 at, double room) {
  const bool reached = study.goal(task).reached.holds(study.play().world());
  const std::string words = course::meter_text(study, task, ui.tr);
  const double indent = reached ? 22 : 0;
  if (reached) draw_icon(ui, Icon::tick, {at.x + 7, at.y + 11}, 12, ui.theme.good);
  const Paragraph text(ui, words, fonts::control, room - indent);
  return text.draw({at.x + indent, at.y}, reached ? ui.theme.good : ui.theme.muted) + 4;
}

// Returns true when another hint was asked for.
bool draw_hints(Ui& ui, course::Study& study, const Task& task, std::size_t index, Vec2& at,
                double room, bool& asks_for_box) {
  const std::size_t shown = std::min(study.hints_shown(index), task.notes.size());
  for (std::size_t i = 0; i < shown; ++i) {
    const bool solution = i + 1 == task.notes.size();
    const double top = at.y;
    ui.paint.text(
        {at.x + 12, at.y + 9},
        solution ? ui.tr("task.solution") : ui.tr("task.hint_number", {std::to_string(i + 1)}),
        fonts::small, ui.theme.muted);
    at.y = Paragraph(ui, in_theme(ui.theme, task.notes[i]), fonts::control, room - 12)
               .draw({at.x + 12, at.y + 19}, ui.theme.text);
    ui.paint.fill({at.x, top, 3, at.y - top}, solution ? ui.theme.accent : ui.theme.line);
    at.y += 10;
  }
  double x = at.x;
  const double height = ui.target(26);
  const std::string id = "task." + std::to_string(index);
  const auto action = [&](const std::string& name, const char* key, Look look) {
    const double width =
        button_width(ui, ui.tr(key), ui.on_phone() ? fonts::control : fonts::small);
    if (x > at.x && x + width > at.x + room) {
      x = at.x;
      at.y += height + 6;
    }
    x += width + 6;
    return button(ui, id + name, {x - width - 6, at.y, width, height}, ui.tr(key), look);
  };
  asks_for_box = task.kind == Task::Kind::write && action(".write", "task.open_box", Look::primary);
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
  at.y += height;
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
  at.y += ui.target(24) / 2 - 12;
  const Colour ink = right ? ui.theme.good : ui.theme.bad;
  draw_icon(ui, right ? Icon::tick : Icon::cross, {at.x + 7, at.y + 19}, 12, ink);
  ui.paint.text({at.x + 22, at.y + 19}, ui.tr(right ? "task.right" : "task.not_quite"),
                fonts::control, ink);
  double edge = at.x + room + 6;
  if (link_from_right(ui, "task." + std::to_string(index) + ".again", edge, at.y + 19,
                      ui.tr("task.watch_again"))) {
    study.play_out(index);
  }
  at.y = Paragraph(ui, in_theme(ui.theme, task.notes[*chosen]), fonts::control, room)
             .draw({at.x, at.y + 20 + ui.target(24) / 2}, ui.theme.text);
  return pressed.has_value();
}

}  // namespace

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
    at.y += listed ? 4 : 8;
  }
  return at.y;
}

std::optional<double> draw_open_meter(Ui& ui, const course::Study& study, Vec2 at, double room) {
  const std::vector<Task>& tasks = study.chapter().lesson().steps[study.play().step_index()].tasks;
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    if (tasks[index].kind == Task::Kind::try_it) return draw_meter(ui, study, index, at, room);
  }
  return std::nullopt;
}

TaskCard draw_task_card(Ui& ui, course::Study& study, std::size_t index, Rect area) {
  const Task& task =
      study.chapter().lesson(ui.tr.language).steps[study.play().step_index()].tasks[index];
  ui.paint.fill(area, ui.theme.card, 8);
  Vec2 at = area.top_left() + Vec2{card_padding, 7};
  if (study.task_done(index)) {
    ui.paint.outline(area, ui.theme.good.faded(0.6), 1, 8);
    const Rect done = ui.paint.text({area.right() - card_padding, at.y + 9}, ui.tr("task.done"),
                                    fonts::small, ui.theme.good, Align::right);
    draw_icon(ui, Icon::tick, {done.x - 11, at.y + 9}, 11, ui.theme.good);
  }
  caption(ui, at, ui.tr("task." + std::string(lesson::name_of(task.kind))));
  const double room = area.w - 2 * card_padding;
  at.y = draw_blocks(ui, task.prompt, at - Vec2{0, 4}, room) - 4;
  if (task.kind == Task::Kind::try_it) {
    at.y = draw_meter(ui, study, index, at - Vec2{0, 2}, room);
    at.y = draw_credit_note(ui, study, index, at, room);
  }
  TaskCard card;
  card.grew = task.kind == Task::Kind::predict
                  ? draw_prediction(ui, study, task, index, at, room)
                  : draw_hints(ui, study, task, index, at, room, card.asks_for_box);
  card.bottom = at.y + 10;
  return card;
}

}  // namespace shmup::ui
