#include "common/app/screens/chapter_bar.h"

#include <algorithm>

#include "common/ui/layout/split.h"
#include "common/ui/panes/timeline_bar.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

constexpr double step_pitch = 24;

std::optional<std::size_t> step_dots(ui::Ui& ui, const course::StepWork& work, Rect area) {
  const std::vector<lesson::Step>& steps = work.chapter().lesson(ui.tr.language).steps;
  const auto count = static_cast<double>(steps.size());
  const double pitch = std::min(step_pitch, area.w / count);
  const double left =
      std::max(area.x, std::min((ui.screen().w - pitch * count) / 2, area.right() - pitch * count));
  std::optional<std::size_t> chosen;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const Rect slot = {left + pitch * static_cast<double>(i), area.y, pitch, area.h};
    const ui::Touch touch = ui.touch("step." + std::to_string(i + 1), slot, ui::Reach::mouse);
    const bool current = i == work.step_index();
    if (course::step_finished(work.progress(), work.chapter(), i)) {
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

// "4.2", with the chapter's title if that fits, over a mark for each step.
void draw_place(ui::Ui& ui, const course::StepWork& work, Rect area) {
  const course::Chapter& chapter = work.chapter();
  const lesson::Lesson& lesson = chapter.lesson(ui.tr.language);
  const std::size_t current = work.step_index();
  std::string words = chapter.step_number(current);
  constexpr ui::Font font = {ui::Face::bold, 16};
  if (ui.paint.width(words + " " + lesson.title, font) <= area.w) words += " " + lesson.title;
  ui.paint.text(area.centre() - Vec2{0, 5}, words, font, ui.theme.text, ui::Align::centre);
  const auto count = static_cast<double>(lesson.steps.size());
  const double pitch = std::min(step_pitch, area.w / count);
  Rect mark = {area.centre().x - pitch * count / 2 + 1, area.centre().y + 11, pitch - 2, 4};
  for (std::size_t i = 0; i < lesson.steps.size(); ++i, mark.x += pitch) {
    const bool finished = course::step_finished(work.progress(), chapter, i);
    ui.paint.fill(mark,
                  finished       ? ui.theme.good
                  : i == current ? ui.theme.accent
                                 : ui.theme.line,
                  1);
  }
}

// Whatever has no room here is in the menu, or beside the tabs.
BarRequests phone_bar(ui::Ui& ui, const course::StepWork& work, sim::Transport& play, Rect area,
                      const std::string& way_out, bool filled) {
  BarRequests requests;
  const auto left = [&](double width) { return ui::cut_left(area, width, 4); };
  const auto right = [&] { return ui::cut_right(area, ui::finger_size, 4); };
  if (way_out == "bar.chapters") {
    requests.leave = ui::icon_button(ui, "bar.chapters", left(ui::finger_size), ui::Icon::chapters,
                                     "bar.chapters");
  } else {
    requests.leave = ui::button(ui, "bar.chapters", left(64), ui.tr(way_out));
  }
  if (filled) {
    requests.toggle_fill =
        ui::icon_button(ui, "bar.fill", right(), ui::Icon::shrink, "bar.fill_tip");
    ui::pause_button(ui, play, right());
    return requests;
  }
  requests.back = ui::button(ui, "step.previous", left(ui::finger_size), "←");
  requests.next = ui::button(ui, "step.next", right(), "→");
  draw_place(ui, work, area);
  return requests;
}

BarRequests laptop_bar(ui::Ui& ui, const course::StepWork& work, Rect area, const char* way_out,
                       bool filled) {
  BarRequests requests;
  const Rect home = {area.x, area.y, ui::button_width(ui, ui.tr(way_out)), area.h};
  requests.leave = ui::button(ui, "bar.chapters", home, ui.tr(way_out));
  double left = home.right() + 4;
  double right = area.right();

  const course::Chapter& chapter = work.chapter();
  const lesson::Lesson& lesson = chapter.lesson(ui.tr.language);
  const double dots = filled ? 0 : step_pitch * static_cast<double>(lesson.steps.size());
  // In a narrow window these give way to the steps; the menu and their keys still work.
  const auto extra = [&](const char* id, const char* label, const char* tip) {
    const double width = ui::button_width(ui, ui.tr(label));
    if (right - width - dots < left) return false;
    right -= width + 6;
    return ui::button(ui, id, {right + 8, area.y, width, area.h}, ui.tr(label), ui::Look::plain,
                      tip);
  };
  requests.toggle_fill = extra("bar.fill", filled ? "bar.unfill" : "bar.fill", "bar.fill_tip");
  if (chapter.can.save_replays) {
    requests.open_replay = extra("replay.open", "replay.open", "replay.open_tip");
    requests.save_replay = extra("replay.save", "replay.save", "replay.save_tip");
  }

  const std::string title = chapter.heading(ui.tr.language);
  if (left + ui.paint.width(title, ui::fonts::heading) + 24 + dots < right) {
    left = ui.paint.text({left + 10, area.centre().y}, title, ui::fonts::heading, ui.theme.text)
               .right() +
           14;
  }
  if (!filled) requests.step = step_dots(ui, work, {left, area.y, right - left, area.h});
  return requests;
}

}  // namespace

BarRequests chapter_bar(ui::Ui& ui, const course::StepWork& work, sim::Transport& play, Rect area,
                        const char* way_out, bool filled) {
  using platform::Key;
  ui.zone = ui::Zone::top_bar;
  BarRequests requests = ui.on_phone() ? phone_bar(ui, work, play, area, way_out, filled)
                                       : laptop_bar(ui, work, area, way_out, filled);
  requests.toggle_fill |= ui.take_once(Key::f);
  if (!work.chapter().can.save_replays) return requests;
  requests.open_replay |= ui.take(Key::o, true);
  requests.save_replay |= ui.take(Key::s, true);
  return requests;
}

BarRequests stepping_keys(ui::Ui& ui) {
  using platform::Key;
  return {.back = ui.take_once(Key::b) || ui.take_once(Key::page_up) || ui.take(Key::pad_previous),
          .next = ui.take_once(Key::n) || ui.take_once(Key::page_down) || ui.take(Key::pad_next)};
}

BarRequests presenter_bar(ui::Ui& ui, course::Study& study, Rect area) {
  ui.zone = ui::Zone::top_bar;
  course::Play& play = study.play();
  const std::string leave = ui.tr("view.leave");
  const double leave_width =
      ui::button_width(ui, leave, ui.on_phone() ? ui::fonts::control : ui::fonts::small);
  const double small_width = ui.target(34);
  Rect buttons = ui::cut_right(area, leave_width + 3 * (small_width + 4), 8);
  if (ui.size_class() != ui::SizeClass::upright) draw_step_title(ui, study, area);
  const auto next = [&](double width) { return ui::cut_left(buttons, width, 4); };
  ui::pause_button(ui, play, next(small_width));
  BarRequests requests;
  requests.back =
      ui::button(ui, "lesson.back", next(small_width), "←", ui::Look::plain, "view.back_tip");
  requests.next =
      ui::button(ui, "lesson.next", next(small_width), "→", ui::Look::plain, "view.next_tip");
  if (ui::button(ui, "view.leave", next(leave_width), leave, ui::Look::plain, "view.leave_tip") ||
      ui.take_once(platform::Key::escape) || ui.take(platform::Key::pad_back)) {
    ui.asked_for = "view.presenter";
  }
  return requests;
}

void draw_step_title(ui::Ui& ui, const course::Study& study, Rect area) {
  const lesson::Lesson& lesson = study.chapter().lesson(ui.tr.language);
  const std::size_t step = study.play().step_index();
  const std::string title = study.chapter().step_number(step) + " · " + lesson.steps[step].title;
  const ui::Font font = ui.paint.fitted(title, ui::fonts::heading, area.w);
  if (ui.paint.text({area.x, area.centre().y}, title, font, ui.theme.text).w > area.w + 8) {
    ui.misfits.insert("title: " + title);
  }
}

}  // namespace shmup::app
