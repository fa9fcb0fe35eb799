// The part of GameScreen that a lesson's step adds.
#include <algorithm>
#include <chrono>

#include "common/app/screens/chapter_layout.h"
#include "common/app/studio/game_screen.h"
#include "common/sim/time_limit.h"
#include "common/ui/layout/split.h"

namespace shmup::app {

void GameScreen::begin_lesson(const Destination& where) {
  LessonSide& lesson = lesson_.value();
  tab_ = GameTab::lesson;
  lesson.follow_text(code_, false);
  lesson.reveal_focus(code_);
  const bool opens_paused = lesson.step().directives().find("paused") != nullptr;
  if (opens_paused) play_.set_paused(true);
  // A formula has no numbers until it has been called.
  lesson.perform(play_, lesson.step().take_wish().keys.value(),
                 std::max(where.tick, opens_paused ? 1LL : 0LL));
}

std::optional<Destination> GameScreen::go_by(const BarRequests& requests) {
  if (requests.next && lesson_.value().step().ends_in_sharing()) share_.emplace();
  return lesson_.value().step_asked_for(requests);
}

std::optional<Destination> GameScreen::run_lesson_bar(ui::Ui& ui, Rect area) {
  if (top_bar_is_hidden(ui)) return std::nullopt;
  ui.zone = ui::Zone::top_bar;
  if (const std::string label = ui.tr("studio.share"); shows_a_game() && !ui.on_phone()) {
    const Rect place = ui::cut_right(area, ui::button_width(ui, label), 8);
    if (ui::button(ui, "studio.share", place, label, ui::Look::plain, "studio.share_tip"))
      share_.emplace();
  }
  BarRequests requests =
      chapter_bar(ui, lesson_.value().step(), play_, area, "bar.chapters", false);
  requests.leave = requests.leave || ui.take(ui::Key::pad_back);
  if (requests.toggle_fill) set_filled(ui, true);
  return go_by(requests);
}

// Only what differs is rewritten, and shown.
void GameScreen::put_text(const std::string& source) {
  const std::string& old = text().text();
  const auto same = static_cast<std::size_t>(
      std::mismatch(old.begin(), old.end(), source.begin(), source.end()).first - old.begin());
  const std::size_t from = text().before(same, ui::Stride::line);
  text().rewrite({from, old.size()}, std::string_view(source).substr(from));
  text().move_to(from);
}

void GameScreen::follow_lesson(ui::Ui& ui) {
  LessonSide& lesson = lesson_.value();
  workbook::ProgramStep& step = lesson.step();
  if (!std::exchange(lesson.has_a_file, open_.file() != nullptr) && lesson.has_a_file)
    step.adopt_game(game().name);
  // Another window has begun the game, which this one must not begin a second time.
  if (!lesson.has_a_file && step.own_game() != lesson.game_on_opening) {
    if (const StudioPlace place = lesson.place_on(open_.shelf());
        place.kind == StudioPlace::Kind::own) {
      open_ = OpenGame(open_.shelf(), place, ui.tr.language);
      take_up_game();
      lesson.follow_text(code_, false);
    }
  }
  step.follow_surroundings(ui.tr.language);
  const workbook::ProgramStep::Wish wish = step.take_wish();
  if (wish.source && wish.is_the_same_code) {
    open_.show(*wish.source);
    take_up_game();
    lesson.follow_text(code_, false);
  } else if (wish.source && *wish.source != text().text()) {
    if (open_.file() != nullptr) ui.news = Message{"program.kept_in_history"};
    open_.close_version();
    put_text(*wish.source);
    if (wish.shows_change) code_.reveal(text().caret());
    pass_on_text(ui);
  }
  if (!wish.keys) return;
  inquiry_.stop();
  lesson.perform(play_, *wish.keys);
  play_.set_paused(false);
}

std::optional<std::size_t> GameScreen::task_in_hand(const ui::Ui& ui) const {
  using Kind = lesson::Task::Kind;
  const workbook::ProgramStep& step = lesson_.value().step();
  std::optional<std::size_t> task = step.task_of(Kind::build);
  if (!ui.on_phone()) return task;
  if (!task) task = step.task_of(Kind::write);
  if (tab_ != GameTab::code)
    task = tab_ == GameTab::sliders ? step.task_of(Kind::try_it) : std::nullopt;
  return task && !step.remarks(*task, ui.tr).empty() ? task : std::nullopt;
}

std::optional<Destination> GameScreen::draw_lesson(ui::Ui& ui) {
  using Request = ui::LessonPane::Request;
  LessonSide& lesson = lesson_.value();
  workbook::ProgramStep& step = lesson.step();
  if (!ui.mouse_down()) step.check_goals(play_, false);
  is_on_trial_ = step.keep_trying(play_, sim::time_limit(std::chrono::milliseconds(6)));
  // On a phone, the task is on another tab.
  const bool is_finished =
      course::step_finished(step.progress(), step.chapter(), step.step_index());
  if (!std::exchange(lesson.was_finished, is_finished) && is_finished && !places_.lesson &&
      !places_.checks)
    ui.news = Message{"lesson.step_done"};
  lesson.pane.remarks_elsewhere = places_.checks ? task_in_hand(ui) : std::nullopt;
  if (const auto task = lesson.pane.remarks_elsewhere; task && places_.checks)
    ui::ChecksPane::draw(ui, step, *task, *places_.checks);
  if (places_.formula) lesson.formula.draw(ui, step, play_, *places_.formula);
  const Request request =
      places_.lesson ? lesson.pane.draw(ui, step, *places_.lesson) : Request::none;
  if (request == Request::write) {
    tab_ = GameTab::code;
    const std::size_t end = lesson.reveal_focus(code_);
    code_.start_typing_at(ui, end);
    // The first key then replaces the 0 that holds the formula's place.
    if (text().line_so_far().ends_with("return 0")) text().select({end - 1, end});
  }
  BarRequests requests = filled_ ? BarRequests() : stepping_keys(ui);
  requests.back = requests.back || request == Request::back;
  requests.next = requests.next || request == Request::next;
  return go_by(requests);
}

}  // namespace shmup::app
