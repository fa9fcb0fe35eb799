#include "common/ui/panes/task_card.h"

#include <algorithm>
#include <cmath>

#include "common/text/text.h"
#include "common/ui/panes/verdict.h"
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

// Returns the y below it.
double draw_listing_block(Ui& ui, std::string_view code, Vec2 at, double room) {
  const auto draw = [&] { return draw_code(ui, trim(code), at + Vec2{8, 6}, room - 12) + 6; };
  double bottom = 0;
  {
    const Unseen unseen(ui);
    bottom = draw();
  }
  ui.paint.fill({at.x, at.y, room, bottom - at.y}, ui.theme.scene, 6);
  return draw();
}

double small_button_width(Ui& ui, const std::string& label) {
  return button_width(ui, label, note_font(ui));
}

// Says why a goal that is reached has not counted.
double draw_credit_note(Ui& ui, course::StepWork& work, std::size_t task, Vec2 at, double room) {
  const char* reason = work.why_not_done(task);
  if (reason == nullptr) return at.y;
  at.y = Paragraph(ui, ui.tr(reason), fonts::control, room).draw({at.x, at.y - 4}, ui.theme.text);
  // The learner's own saved sliders have reached it, so starting again would change nothing.
  if (reason == std::string_view("credit.untouched")) return at.y + 6;
  const std::string label = ui.tr("credit.try_alone");
  if (button(ui, "task." + std::to_string(task) + ".alone",
             {at.x, at.y + 4, small_button_width(ui, label), ui.target(26)}, label,
             Look::primary)) {
    work.try_alone();
  }
  return at.y + ui.target(26) + 12;
}

// Returns true when another hint was asked for.
bool draw_hints(Ui& ui, course::StepWork& work, const Task& task, std::size_t index, Vec2& at,
                double room, bool& asks_for_box) {
  const std::size_t shown = std::min(work.hints_shown(index), task.notes.size());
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
  if (const std::string code = shown == task.notes.size() ? work.solution_code(index) : "";
      !code.empty())
    at.y = draw_listing_block(ui, code, at, room) + 8;
  double x = at.x;
  const double height = ui.target(26);
  const std::string id = "task." + std::to_string(index);
  const auto action = [&](const std::string& name, const std::string& key, Look look) {
    const double width = small_button_width(ui, ui.tr(key));
    if (x > at.x && x + width > at.x + room) {
      x = at.x;
      at.y += height + 6;
    }
    x += width + 6;
    return button(ui, id + name, {x - width - 6, at.y, width, height}, ui.tr(key), look);
  };
  asks_for_box =
      task.kind == Task::Kind::write && action(".write", work.way_to_write(), Look::primary);
  if (task.kind == Task::Kind::make && !work.task_done(index) &&
      action(".done", "task.tick", Look::plain))
    work.finish(index);
  bool asked = false;
  if (shown < task.notes.size()) {
    const char* key = shown + 1 == task.notes.size() ? "task.show_solution"
                      : shown == 0                   ? "task.hint"
                                                     : "task.next_hint";
    asked = action(".hint", key, Look::plain);
  } else if (task.kind == Task::Kind::try_it && action(".hint", "task.show_me", Look::plain)) {
    work.play_out(index);
  }
  for (const std::string& offer : work.offers(index)) {
    if (action(offer.substr(offer.find('.')), offer, Look::plain)) work.take_offer(index, offer);
  }
  if (asked) work.show_hint(index);
  if (x > at.x) at.y += height;
  return asked;
}

// Returns true when a choice was made.
bool draw_prediction(Ui& ui, course::StepWork& work, const Task& task, std::size_t index, Vec2& at,
                     double room) {
  std::vector<std::string> labels;
  for (const lesson::RichText& choice : task.choices) labels.push_back(lesson::plain_text(choice));
  const auto pressed =
      option_buttons(ui, "task." + std::to_string(index), at, room, labels, work.chosen(index));
  if (pressed) work.choose(index, *pressed);
  const std::optional<std::size_t> chosen = work.chosen(index);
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
    work.play_out(index);
  }
  at.y = Paragraph(ui, in_theme(ui.theme, task.notes[*chosen]), fonts::control, room)
             .draw({at.x, at.y + 20 + ui.target(24) / 2}, ui.theme.text);
  return pressed.has_value();
}

}  // namespace

double draw_blocks(Ui& ui, const std::vector<Block>& blocks, Vec2 at, double room) {
  for (const Block& block : blocks) {
    if (block.kind == Block::Kind::code) {
      at.y = draw_listing_block(ui, lesson::plain_text(block.text), at, room) + 5;
      continue;
    }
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

double draw_remarks(Ui& ui, const course::StepWork& work, std::size_t task, Vec2 at, double room) {
  using Mark = course::Remark::Mark;
  for (const auto& [mark, text] : work.remarks(task, ui.tr)) {
    const Colour ink = mark == Mark::met       ? ui.theme.good
                       : mark == Mark::missed  ? ui.theme.bad
                       : mark == Mark::awaited ? ui.theme.text
                                               : ui.theme.muted;
    const Vec2 sign = {at.x + 7, at.y + 11};
    if (mark == Mark::awaited) ui.paint.ring(sign, 5, ui.theme.muted, 1.3);
    if (mark == Mark::met || mark == Mark::missed)
      draw_icon(ui, mark == Mark::met ? Icon::tick : Icon::cross, sign, 12, ink);
    const double indent = mark == Mark::none ? 0 : remark_indent;
    at.y = Paragraph(ui, text, mark == Mark::detail ? note_font(ui) : fonts::control, room - indent)
               .draw({at.x + indent, at.y}, ink) +
           4;
  }
  return at.y;
}

std::optional<double> draw_open_meter(Ui& ui, const course::StepWork& work, Vec2 at, double room) {
  const std::vector<Task>& tasks = work.chapter().lesson().steps[work.step_index()].tasks;
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    if (tasks[index].kind == Task::Kind::try_it) return draw_remarks(ui, work, index, at, room);
  }
  return std::nullopt;
}

TaskCard draw_task_card(Ui& ui, course::StepWork& work, std::size_t index, Rect area,
                        bool with_remarks) {
  const Task& task = work.chapter().lesson(ui.tr.language).steps[work.step_index()].tasks[index];
  ui.paint.fill(area, ui.theme.card, 8);
  Vec2 at = area.top_left() + Vec2{card_padding, 7};
  if (work.task_done(index)) {
    ui.paint.outline(area, ui.theme.good.faded(0.6), 1, 8);
    const Rect done = ui.paint.text({area.right() - card_padding, at.y + 9}, ui.tr("task.done"),
                                    fonts::small, ui.theme.good, Align::right);
    draw_icon(ui, Icon::tick, {done.x - 11, at.y + 9}, 11, ui.theme.good);
  }
  caption(ui, at, ui.tr("task." + std::string(lesson::name_of(task.kind))));
  const double room = area.w - 2 * card_padding;
  at.y = draw_blocks(ui, task.prompt, at - Vec2{0, 4}, room) - 4;
  if (task.kind == Task::Kind::make) {
    std::vector<Block> ideas;
    for (const lesson::RichText& idea : task.choices)
      ideas.push_back({Block::Kind::bullet, 0, idea});
    at.y = draw_blocks(ui, ideas, at, room) + 2;
  }
  if (with_remarks) at.y = std::max(at.y, draw_remarks(ui, work, index, at - Vec2{0, 2}, room));
  at.y = draw_credit_note(ui, work, index, at, room);
  TaskCard card;
  card.grew = task.kind == Task::Kind::predict
                  ? draw_prediction(ui, work, task, index, at, room)
                  : draw_hints(ui, work, task, index, at, room, card.asks_for_box);
  card.bottom = at.y + 10;
  return card;
}

TaskCard draw_bug_card(Ui& ui, course::StepWork& work, std::size_t index, Rect area) {
  const Task& bug = work.chapter().lesson(ui.tr.language).steps[work.step_index()].bugs[index];
  ui.paint.fill(area, ui.theme.card, 8);
  Vec2 at = area.top_left() + Vec2{card_padding, 7};
  const double room = area.w - 2 * card_padding;
  caption(ui, at, ui.tr("task.bug"));
  at.y -= 4;
  const bool on = work.bug_is_on(index);
  const bool switched = checkbox(ui, "bug." + bug.directives.text("bug"), at, room, bug.title, on);
  if (switched) work.switch_bug(index);
  if (on) at.y = draw_blocks(ui, bug.prompt, at, room) - 6;
  if (!work.can_switch_bug(index))
    at.y = Paragraph(ui, ui.tr("program.bug_has_no_line"), note_font(ui), room)
               .draw(at, ui.theme.muted);
  return {.bottom = at.y + 6, .grew = switched && !on};
}

}  // namespace shmup::ui
