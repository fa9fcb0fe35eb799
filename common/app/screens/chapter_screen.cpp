#include "common/app/screens/chapter_screen.h"

#include "common/app/screens/chapter_bar.h"
#include "common/progress/switches.h"
#include "common/sim/time_limit.h"
#include "common/ui/panes/timeline_bar.h"

namespace shmup::app {

namespace {

using platform::Key;
using sim::time_limit;

// Most pasts take less than this to play again, and are then never seen flying by.
constexpr std::chrono::milliseconds longest_wait(250);

}  // namespace

ChapterScreen::ChapterScreen(const course::Catalog& catalog, const Destination& where,
                             progress::Store& store, ChapterLayout& layout)
    : study_(catalog, *where.chapter, where.step, store.progress(), where.changes, where.bug),
      layout_(layout),
      guard_(store.folder()),
      ticks_to_arrive_(where.tick),
      filled_(where.fill_window),
      detour_(where.detour) {
  course::Play& play = study_.play();
  if (where.replay) study_.watch(*where.replay);
  if (where.history) play.relive(*where.history);
  if (where.visit) play.recall(*where.visit);
  play.wait_at_most(longest_wait);
  replaying_ = !play.catch_up(time_limit(longest_wait));
  if (where.paused || progress::is_on(store.progress(), progress::Switch::reduced_motion))
    play.set_paused(true);
  note_place();
}

// Playing the game is not studying its chapter.
void ChapterScreen::note_place() {
  if (!detour_ && !taken_over() && !std::exchange(place_noted_, true)) study_.note_place();
}

bool ChapterScreen::in_mid_run() const {
  const course::Play& play = study_.play();
  return study_.chapter().can.take_over && play.hands().own_keys && !study_.run_is_over();
}

std::optional<Destination> ChapterScreen::frame(ui::Ui& ui, const platform::Events& events,
                                                double seconds, Rect top_bar, const char* way_out) {
  const bool show_dialog = ui.enabled && covered();
  ui.enabled = ui.enabled && !covered();
  study_.follow_progress();
  pause_at_a_slip(ui);
  std::optional<Destination> destination = run_top_bar(ui, top_bar, way_out);
  arrange(ui);

  // Everything that changes the scene comes first, so that all panes show the same moment.
  simulate(ui, events, ui.enabled ? seconds : 0);
  if (places_.timeline) {
    ui::timeline_bar(ui, study_.play(), *places_.timeline, player_.input());
  } else {
    ui::timeline_keys(ui, study_.play(), player_.input());
  }
  catch_up();
  if (places_.scene) scene_.take_input(ui, study_.play(), *places_.scene);
  if (places_.controls) controls_.draw(ui, study_, *places_.controls);
  if (!ui.mouse_down() && !replaying_) study_.check_goals();
  study_.remember();
  if (guard_.follow(study_)) ui.news = Message{"replay.run_kept"};

  if (auto asked = draw_panes(ui)) destination = asked;
  if (auto asked = follow_keys(ui)) destination = asked;
  if (show_dialog) draw_dialog(ui);
  return destination;
}

std::optional<Destination> ChapterScreen::run_top_bar(ui::Ui& ui, Rect area, const char* way_out) {
  if (top_bar_is_hidden(ui)) return std::nullopt;
  const BarRequests requests = ui.view == ui::View::presenter
                                   ? presenter_bar(ui, study_, area)
                                   : chapter_bar(ui, study_, area, way_out, filled_);
  if (requests.toggle_fill) filled_ = !filled_;
  note_place();
  if (requests.back) return step_before();
  if (requests.open_replay) pick_replay();
  if (requests.save_replay) keep_replay(ui);
  if (requests.step) return step(*requests.step);
  return requests.leave ? std::optional(Destination()) : std::nullopt;
}

void ChapterScreen::keep_replay(ui::Ui& ui) {
  study_.play().set_paused(true);
  ui.notices.try_again(ui::Topic::place);
  ui.notices.tell(ui::Topic::place, save_replay(study_.play()));
}

void ChapterScreen::open_file(const std::string& id) {
  filled_ = false;
  show_tab(Tab::code);
  study_.play().show_bug(nullptr);
  study_.open_file(id);
  const course::OwnFile* file = study_.own_file(id);
  if (file != nullptr && !file->counterexample.empty()) study_.show_counterexample();
}

bool ChapterScreen::file_open() const {
  return !study_.open_file().empty() && file_pane && study_.play().bug() == nullptr;
}

bool ChapterScreen::box_open() const {
  return writing_ && !file_open() && study_.play().bug() == nullptr;
}

ui::Subject ChapterScreen::subject() const {
  return ui::subject_of(study_, box_open() && !filled_ ? std::nullopt : scene_.explanation());
}

PaneNeeds ChapterScreen::needs(ui::Ui& ui) {
  PaneNeeds needs = {
      .lesson = [&](double width) { return lesson_.heights_at(ui, study_, width); },
      .code = [&](double width,
                  double most) { return code_.heights_at(ui, study_, subject(), width, most); },
      .controls = [&](double width) { return controls_.heights_at(ui, study_, width); },
      .scene_chrome =
          [&](double width) {
            const ui::Unseen unseen(ui);
            return scene_.chrome_height(ui, study_, width);
          }};
  if (!study_.open_file().empty() || writing_)
    needs.editor_now = file_open() ? 250 : std::max(write_.wanted_height(), 180.0);
  needs.editor_is_tall = box_open() && study_.writing_loop();
  // An open file takes the formula's room, unless there is a finished formula to compare it with.
  const bool gives_way =
      (!study_.open_file().empty() && (study_.answer_is_secret() || study_.loop() != nullptr)) ||
      needs.editor_is_tall;
  if ((study_.formula() == nullptr && !scene_.explanation()) || gives_way) return needs;
  needs.formula = [&](double width) {
    return formula_.height_at(ui, study_, subject(), width, filled_ || !ui.on_phone(), writing_);
  };
  needs.formula_easy_width = [&] { return formula_.easy_width(ui); };
  needs.formula_now = std::max(formula_.wanted_height(), 40.0);
  needs.formula_has_links =
      ui.on_phone() && layout_.tab == Tab::code && formula_.has_links(ui, study_, subject());
  return needs;
}

void ChapterScreen::arrange(ui::Ui& ui) {
  const PaneNeeds wanted = needs(ui);
  // The game has the whole window until it is paused for a look inside.
  const bool playing_game = taken_over() && !study_.play().paused();
  const double formula_height = playing_game ? 0 : wanted.formula_now;
  Rect body = body_of(ui);
  if (ui.view == ui::View::presenter) {
    places_ = present(ui, formula_height);
  } else if (top_bar_is_hidden(ui)) {
    places_ = typing_places(ui, wanted);
  } else if (filled_) {
    places_ = fill_window(ui, formula_height, !playing_game, taken_over() && !playing_game);
  } else if (ui.on_phone()) {
    filled_ = run_tab_bar(ui, body, layout_.tab, study_.play());
    places_ = phone_places(ui, body, layout_.tab, wanted);
  } else {
    if (ui.take_once(Key::c)) layout_.laptop.toggle_tall_code();
    places_ = layout_.laptop.arrange(ui, body, wanted);
  }
}

// In the heat of a game these keys are more often a slip than a wish, so at first they only pause.
void ChapterScreen::pause_at_a_slip(ui::Ui& ui) {
  course::Play& play = study_.play();
  if (!taken_over() || !in_mid_run() || play.paused()) return;
  if (ui.take_once(Key::escape) || ui.take(Key::pad_back) || ui.take_once(Key::r) ||
      ui.take_once(Key::w)) {
    play.set_paused(true);
    ui.news = Message{"replay.paused_first"};
  }
}

void ChapterScreen::simulate(ui::Ui& ui, const platform::Events& events, double seconds) {
  course::Play& play = study_.play();
  // Firing hands the arrow keys back to the ship.
  if (ui.take(Key::z)) ui.set_focus("");
  if (events.focus_lost && taken_over() && play.touched()) {
    play.set_paused(true);
  }
  const bool free = ui.typing_in().empty();
  if (play.paused() || !ui.enabled) player_.paused();
  player_.read(events, {free && !ui.focus_takes_arrows(), free && ui.focus().empty(), free},
               scene_.hand());
  // A scene with nothing to steer keeps its demonstration and its recording.
  if (play.directives().text("controls").empty()) player_.drop();
  if (!guard_.lets_through(study_, player_.input(), ui.now())) player_.drop();
  if (ui.enabled && player_.input().any() && ui::waits_to_start(ui, play)) play.set_paused(false);
  const bool dragging = ui.mouse_down() && !scene_.hand().plays();
  const auto out_of_time = time_limit(std::chrono::milliseconds(30));
  const auto live = [&] { return player_.for_next_tick(); };
  const int ticks = play.advance(seconds, live, [&] {
    if (!dragging) study_.check_goals();
    return !out_of_time();
  });
  if (ticks > 0) player_.ticked();
}

// A long replay is spread over frames, so that the window stays live.
void ChapterScreen::catch_up() {
  course::Play& play = study_.play();
  const auto out_of_time = time_limit(std::chrono::milliseconds(10));
  replaying_ = !play.catch_up(out_of_time);
  if (play.touched()) ticks_to_arrive_ = 0;
  for (; ticks_to_arrive_ > 0 && !replaying_; --ticks_to_arrive_) {
    play.step_forward();
    replaying_ = out_of_time();
  }
}

std::optional<Destination> ChapterScreen::draw_panes(ui::Ui& ui) {
  using Request = ui::LessonPane::Request;
  const Request request =
      places_.lesson ? lesson_.draw(ui, study_, *places_.lesson) : Request::none;
  const bool editing = file_open() || box_open();
  if (places_.code && file_open()) {
    const bool is_formula = study_.writable() && study_.open_file() == study_.formula()->id;
    file_pane(ui, study_, *places_.code);
    if (study_.open_file().empty()) {
      study_.write_loop(false);
      writing_ = is_formula;
    }
  } else if (places_.code && box_open()) {
    writing_ = write_.draw(ui, study_, *places_.code);
  }
  if (!replaying_) catch_up();
  if (places_.scene) scene_.draw(ui, study_, *places_.scene);
  const ui::Subject shown = subject();
  if (places_.code && !editing) draw_code(ui, shown);
  // A bug or an enlarged scene may have put the box out of sight, and then the link opens it.
  const bool box_seen = box_open() && !filled_ && !study_.writing_loop();
  bool box_wanted = box_seen;
  if (places_.formula)
    formula_.draw(ui, study_, shown, *places_.formula,
                  filled_ || !ui.on_phone() ? &box_wanted : nullptr);
  if (places_.formula_links)
    formula_.draw_links(ui, study_, shown, *places_.formula_links, box_wanted);

  if (box_seen && !box_wanted) writing_ = false;
  if (request == Request::write || (box_wanted && !box_seen)) open_box(ui, false);
  const std::size_t index = study_.play().step_index();
  if (request == Request::next) return step(index + 1);
  if (request == Request::back) return step(index - 1);
  return std::nullopt;
}

void ChapterScreen::open_box(ui::Ui& ui, bool for_loop) {
  writing_ = true;
  study_.open_file("");
  study_.write_loop(for_loop);
  filled_ = false;
  study_.play().show_bug(nullptr);
  show_tab(Tab::code);
  // A phone's keyboard would push a loop's task out of sight before it is read.
  if (!for_loop || !ui.on_phone() || !study_.typed().empty()) ui.set_typing_in("write.text");
}

void ChapterScreen::draw_code(ui::Ui& ui, const ui::Subject& subject) {
  using Request = ui::CodePane::Request;
  const bool can_grow = !ui.on_phone() && !filled_;
  const Request request =
      code_.draw(ui, study_, subject, *places_.code,
                 can_grow ? std::optional(layout_.laptop.tall_code()) : std::nullopt);
  if (request == Request::write_loop) open_box(ui, true);
  if (request == Request::toggle_tall) layout_.laptop.toggle_tall_code();
}

std::optional<Destination> ChapterScreen::follow_keys(ui::Ui& ui) const {
  if (ui.take_once(Key::escape) || ui.take(Key::pad_back)) return Destination();
  // A slip of the finger must not end a game.
  if (taken_over()) return std::nullopt;
  const std::size_t index = study_.play().step_index();
  if (ui.take_once(Key::n) || ui.take_once(Key::page_down) || ui.take(Key::pad_next)) {
    return step(index + 1);
  }
  const bool back =
      ui.take_once(Key::b) || ui.take_once(Key::page_up) || ui.take(Key::pad_previous);
  return back ? step_before() : std::nullopt;
}

// From a chapter's first step, that is the last step of the chapter before.
std::optional<Destination> ChapterScreen::step_before() const {
  const std::size_t index = study_.play().step_index();
  if (index > 0) return step(index - 1);
  for (const auto& chapter : study_.catalog()) {
    if (course::chapter_after(study_.catalog(), *chapter) == &study_.chapter())
      return Destination{chapter.get(), chapter->lesson().steps.size() - 1};
  }
  return std::nullopt;
}

void ChapterScreen::draw_dialog(ui::Ui& ui) {
  if (!picker_) return code_.draw_whole_file(ui);
  picked_ = picker_->draw(ui);
  if (picker_->closed()) picker_.reset();
}

}  // namespace shmup::app
