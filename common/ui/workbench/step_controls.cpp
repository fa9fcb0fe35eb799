#include "common/ui/workbench/step_controls.h"

#include <algorithm>
#include <cmath>

#include "common/text/text.h"
#include "common/ui/widgets.h"

namespace shmup::ui {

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
    std::vector<course::LiveNumber>& beside = numbers[lines[at].last_line];
    for (const course::LineNumber& number : trace.numbers_of(at)) {
      // A loop's test is over once its counter has moved on.
      std::erase_if(beside, [&](const course::LiveNumber& old) {
        return old.name == number.name || (old.name.empty() && lines[at].moment->moves_counter);
      });
      beside.push_back({std::string(number.name), number.text()});
    }
  }
  return numbers;
}

void run_step_buttons(Ui& ui, course::Walk& walk, Rect& row) {
  using Move = course::Walk::Stride;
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
      walk.move(move, direction);
  }
  const Vec2 arrows = ui.focus_takes_arrows() ? Vec2() : ui.take_arrows();
  if (arrows.x != 0) walk.move(Move::into, arrows.x > 0 ? 1 : -1);
  if (arrows.y != 0)
    walk.move(std::abs(arrows.y) > 1 ? Move::out : Move::over, arrows.y > 0 ? 1 : -1);
}

void run_step_slider(Ui& ui, course::Walk& walk, Rect area) {
  const Touch touch = ui.touch("step.slider", area, Reach::arrows);
  const double last = std::max(1.0, static_cast<double>(walk.trace().lines().size()) - 1);
  const auto now = static_cast<double>(walk.position());
  double wanted = touch.focused ? now + ui.take_arrows().x : now;
  if (const auto dragged =
          track(ui, touch, area, std::clamp(wanted / last, 0.0, 1.0), ui.theme.accent))
    wanted = std::round(*dragged * last);
  if (wanted != now) walk.go_to(static_cast<std::size_t>(std::max(0.0, wanted)));
  if (touch.hovered && !touch.held && !ui.by_finger()) ui.tooltip(ui.tr("step.slider_tip"), area);
}

std::string whereabouts_of(const Ui& ui, const course::Walk& walk, const char* picture_key) {
  std::vector<std::string> parts = {ui.tr("step.tick", {std::to_string(walk.tick())})};
  if (!walk.has_line()) return parts[0];
  if (picture_key != nullptr && walk.is_for_the_picture()) parts.push_back(ui.tr(picture_key));
  parts.push_back(join(walk.callers(), " → "));
  if (const auto pass = walk.trace().pass_at(walk.position()))
    parts.push_back(
        ui.tr("step.pass", {std::to_string(pass->first), std::to_string(pass->second)}));
  if (walk.trace().is_full())
    parts.push_back(ui.tr("step.cut", {std::to_string(course::Trace::most_lines)}));
  return join(parts, " · ");
}

void draw_whereabouts(Ui& ui, const std::string& words, Rect area) {
  ui.paint.push_clip(area);
  const Font font = ui.paint.fitted(words, fonts::small, area.w - 4);
  const double excess = std::max(0.0, ui.paint.width(words, font) + 4 - area.w);
  ui.paint.text({area.x + 2 - excess, area.centre().y}, words, font, ui.theme.text);
  ui.paint.pop_clip();
}

}  // namespace shmup::ui
