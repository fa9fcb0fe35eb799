#include "common/app/chapter_bar.h"

#include <algorithm>

#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

constexpr double step_pitch = 24;

std::optional<std::size_t> step_dots(ui::Ui& ui, const course::Study& study, Rect area) {
  const std::vector<lesson::Step>& steps = study.chapter().lesson(ui.tr.language).steps;
  const auto count = static_cast<double>(steps.size());
  const double pitch = std::min(step_pitch, area.w / count);
  const double left =
      std::max(area.x, std::min((ui.screen().w - pitch * count) / 2, area.right() - pitch * count));
  std::optional<std::size_t> chosen;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Rect slot = {left + pitch * static_cast<double>(i), area.y, pitch, area.h};
    const ui::Touch touch = ui.touch("step." + std::to_string(i + 1), slot, ui::Reach::mouse);
    const bool current = i == study.play().step_index();
    if (course::step_finished(study.progress(), study.chapter(), i)) {
      ui.paint.disc(slot.centre(), 7, ui.theme.good);
      ui::draw_icon(ui, ui::Icon::tick, slot.centre(), 8, ui.theme.window);
    } else if (current) {
      ui.paint.disc(slot.centre(), 6, ui.theme.accent);
    } else {
      ui.paint.ring(slot.centre(), 5, touch.hovered ? ui.theme.text : ui.theme.muted, 1.3);
    }
    if (current) ui.paint.ring(slot.centre(), 9.5, ui.theme.accent, 1.3);
    if (touch.hovered) {
      ui.set_cursor(ui::Cursor::hand);
      ui.tooltip(std::to_string(i + 1) + ". " + steps[i].title, slot);
    }
    if (touch.clicked) chosen = i;
  }
  return chosen;
}

}  // namespace

BarRequests chapter_bar(ui::Ui& ui, const course::Study& study, Rect area, const char* way_out,
                        bool filled) {
  using platform::Key;
  ui.zone = ui::Zone::top_bar;
  BarRequests requests;
  const Rect home = {area.x, area.y, ui::button_width(ui, ui.tr(way_out)), area.h};
  requests.leave = ui::button(ui, "bar.chapters", home, ui.tr(way_out));
  double left = home.right() + 4;
  double right = area.right();

  const course::Chapter& chapter = study.chapter();
  const lesson::Lesson& lesson = chapter.lesson(ui.tr.language);
  const double dots = filled ? 0 : step_pitch * static_cast<double>(lesson.steps.size());
  // In a narrow window these give way to the steps; their keys still work.
  const auto extra = [&](const char* id, const char* label, const char* tip) {
    const double width = ui::button_width(ui, ui.tr(label));
    if (right - width - dots < left) return false;
    right -= width + 6;
    return ui::button(ui, id, {right + 8, area.y, width, area.h}, ui.tr(label), ui::Look::plain,
                      tip);
  };
  requests.toggle_fill =
      extra("bar.fill", filled ? "bar.unfill" : "bar.fill", "bar.fill_tip") || ui.take_once(Key::f);
  if (chapter.part == course::Part::game) {
    requests.open_replay =
        extra("replay.open", "replay.open", "replay.open_tip") || ui.take(Key::o, true);
    requests.save_replay =
        extra("replay.save", "replay.save", "replay.save_tip") || ui.take(Key::s, true);
  }

  const std::string title = std::to_string(chapter.number) + " · " + lesson.title;
  if (left + ui.paint.width(title, ui::fonts::heading) + 24 + dots < right) {
    left = ui.paint.text({left + 10, area.centre().y}, title, ui::fonts::heading, ui.theme.text)
               .right() +
           14;
  }
  if (!filled) requests.step = step_dots(ui, study, {left, area.y, right - left, area.h});
  return requests;
}

}  // namespace shmup::app
