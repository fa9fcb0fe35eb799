#include "common/app/chapter_screen.h"

#include <algorithm>
#include <chrono>

#include "common/ui/panes/timeline_bar.h"
#include "common/ui/widgets.h"

namespace shmup::app {

using platform::Key;

ChapterScreen::ChapterScreen(const Destination& where, progress::Progress& progress,
                             ChapterLayout& layout)
    : study_(*where.chapter, where.step, progress, where.changes), layout_(layout) {}

std::optional<Destination> ChapterScreen::frame(ui::Ui& ui, const platform::Events& events,
                                                double seconds, Rect top_bar) {
  const bool uncovered = ui.enabled;
  ui.enabled = uncovered && !code_.whole_file_open();
  std::optional<Destination> destination = draw_top_bar(ui, top_bar);
  places_ =
      layout_.arrange(ui, study_.formula() != nullptr ? formula_.wanted_height() : 0, writing_);

  // Everything that changes the scene comes first, so that all panes show the same moment.
  if (ui.enabled) simulate(ui, events, seconds);
  ui::timeline_bar(ui, study_.play(), places_.timeline, player_.input());
  catch_up();
  scene_.take_input(ui, study_.play(), places_.scene);
  if (places_.controls) controls_.draw(ui, study_, *places_.controls);
  if (!ui.mouse_down() && !replaying_) study_.check_goals();
  study_.remember_sliders();

  if (auto asked = draw_panes(ui)) destination = asked;
  const std::size_t index = study_.play().step_index();
  if (ui.take_once(Key::n) || ui.take_once(Key::page_down) || ui.take(Key::pad_next)) {
    destination = step(index + 1);
  }
  if (ui.take_once(Key::b) || ui.take_once(Key::page_up) || ui.take(Key::pad_previous)) {
    if (index > 0) destination = step(index - 1);
  }
  if (ui.take_once(Key::escape) || ui.take(Key::pad_back)) destination = Destination();
  if (uncovered && !ui.enabled) code_.draw_whole_file(ui);
  return destination;
}

void ChapterScreen::simulate(ui::Ui& ui, const platform::Events& events, double seconds) {
  // Firing hands the arrow keys back to the ship.
  if (ui.take(Key::z)) ui.set_focus("");
  const bool free = ui.typing_in().empty();
  if (study_.play().paused()) player_.paused();
  player_.read(events, {free && !ui.focus_takes_arrows(), free && ui.focus().empty(), free},
               scene_.fire_button_held());
  // A scene with nothing to steer keeps its demonstration and its recording.
  const bool steerable = !study_.play().directives().text("controls").empty();
  if (!steerable) player_.ticked();
  const bool dragging = ui.mouse_down() && !scene_.fire_button_held();
  const int ticks = study_.play().advance(seconds, player_.input(), [&] {
    if (!dragging) study_.check_goals();
  });
  if (ticks > 0) player_.ticked();
}

// A long replay is spread over frames, so that the window stays live.
void ChapterScreen::catch_up() {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point deadline = Clock::now() + std::chrono::milliseconds(10);
  replaying_ = !study_.play().catch_up([deadline] { return Clock::now() > deadline; });
}

std::optional<Destination> ChapterScreen::draw_panes(ui::Ui& ui) {
  using Request = ui::LessonPane::Request;
  const Request request =
      places_.lesson ? lesson_.draw(ui, study_, *places_.lesson) : Request::none;
  const bool was_writing = writing_;
  if (places_.code && writing_ && study_.play().bug() == nullptr) {
    write_.draw(ui, study_, *places_.code);
    catch_up();
  } else if (places_.code) {
    code_.draw(ui, study_, *places_.code);
  }
  if (places_.formula) formula_.draw(ui, study_, *places_.formula, writing_);
  scene_.draw(ui, study_, places_.scene);

  if (request == Request::write || (writing_ && !was_writing)) {
    writing_ = true;
    study_.play().show_bug(nullptr);
    layout_.show(ChapterLayout::Tab::code);
    ui.set_typing_in("write.text");
  }
  const std::size_t index = study_.play().step_index();
  if (request == Request::next) return step(index + 1);
  if (request == Request::back) return step(index - 1);
  return std::nullopt;
}

std::optional<Destination> ChapterScreen::draw_top_bar(ui::Ui& ui, Rect area) {
  ui.zone = ui::Zone::top_bar;
  std::optional<Destination> destination;
  const std::string home = ui.tr("bar.chapters");
  const Rect home_button = {area.x, area.y, ui::button_width(ui, home), area.h};
  if (ui::button(ui, "bar.chapters", home_button, home)) destination = Destination();

  const course::Chapter& chapter = study_.chapter();
  const lesson::Lesson& lesson = chapter.lesson(ui.tr.language);
  const auto count = static_cast<double>(lesson.steps.size());
  const double pitch = std::min(24.0, (area.right() - home_button.right() - 8) / count);
  const std::string title = std::to_string(chapter.number) + " · " + lesson.title;
  double left = home_button.right() + 4;
  if (left + ui.paint.width(title, ui::fonts::heading) + 24 + pitch * count < area.right()) {
    left = ui.paint.text({left + 10, area.centre().y}, title, ui::fonts::heading, ui.theme.text)
               .right() +
           14;
  }
  left =
      std::max(left, std::min(ui.screen().w / 2 - pitch * count / 2, area.right() - pitch * count));

  for (std::size_t i = 0; i < lesson.steps.size(); ++i) {
    const Rect slot = {left + pitch * static_cast<double>(i), area.y, pitch, area.h};
    const ui::Touch touch = ui.touch("step." + std::to_string(i + 1), slot, ui::Reach::mouse);
    const bool current = i == study_.play().step_index();
    if (course::step_finished(study_.progress(), chapter, i)) {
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
      ui.tooltip(std::to_string(i + 1) + ". " + lesson.steps[i].title, slot);
    }
    if (touch.clicked) destination = step(i);
  }
  return destination;
}

}  // namespace shmup::app
