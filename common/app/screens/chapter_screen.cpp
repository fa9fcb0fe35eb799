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
constexpr std::chrono::milliseconds wait_after_a_key(60);

}  // namespace

ChapterScreen::ChapterScreen(const course::Catalog& catalog, const Destination& where,
                             progress::Store& store, ChapterLayout& layout)
    : worksheet_(where.chapter->workbook != nullptr ? where.chapter->workbook->shared_from_this()
                                                    : nullptr),
      study_(catalog, *where.chapter, where.step, store.progress(), where.changes, where.bug),
      layout_(layout),
      guard_(store.folder()),
      ticks_to_arrive_(where.tick),
      filled_(where.fill_window),
      detour_(where.detour) {
  course::Play& play = study_.play();
  // Someone else's moment must look as it did to them.
  if ((where.history || where.tick > 0) && !where.visit) study_.set_versions_aside();
  if (!where.versions.empty()) study_.borrow(where.versions);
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
  // While a tick is stepped through, a laptop has its variables there.
  if (places_.controls && (bench_.stepper() == nullptr || ui.on_phone() || !places_.code))
    controls_.draw(ui, study_, *places_.controls);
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
                                   : chapter_bar(ui, study_, study_.play(), area, way_out, filled_);
  if (requests.toggle_fill) filled_ = !filled_;
  note_place();
  if (requests.back || requests.next) return step_asked_for(requests.back, requests.next);
  if (requests.open_replay) pick_replay();
  if (requests.save_replay) keep_replay(ui);
  if (requests.step) return step({&study_.chapter(), *requests.step});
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

ui::Subject ChapterScreen::subject() const {
  const bool is_writing = bench_.mode() == Workbench::Mode::box || bench_.shows_formula();
  return ui::subject_of(study_, is_writing && !filled_ ? std::nullopt : scene_.explanation());
}

PaneNeeds ChapterScreen::needs(ui::Ui& ui) {
  PaneNeeds needs = {
      .lesson = [&](double width) { return lesson_.heights_at(ui, study_, width); },
      .controls = [&](double width) { return controls_.heights_at(ui, study_, width); },
      .scene_chrome =
          [&](double width) {
            const ui::Unseen unseen(ui);
            return scene_.chrome_height(ui, study_, width);
          }};
  bench_.add_needs(
      ui, [this] { return subject(); }, needs);
  if ((study_.formula() == nullptr && !scene_.explanation()) || bench_.hides_formula())
    return needs;
  needs.formula = [&](double width) {
    return formula_.height_at(ui, study_, subject(), width, filled_ || !ui.on_phone(),
                              bench_.mode() == Workbench::Mode::box);
  };
  needs.formula_easy_width = [&] { return formula_.easy_width(ui); };
  needs.formula_now = std::max(formula_.wanted_height(), 40.0);
  needs.formula_has_links = ui.on_phone() && layout_.tab == Tab::code &&
                            bench_.mode() != Workbench::Mode::editor &&
                            formula_.has_links(ui, study_, subject());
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
    auto tab = static_cast<std::size_t>(layout_.tab);
    filled_ = run_tab_bar(ui, body, {"tab.lesson", "tab.sliders", "tab.time", "tab.code"}, tab,
                          study_.play());
    layout_.tab = static_cast<Tab>(tab);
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
  if (events.focus_lost && taken_over() && play.touched()) {
    play.set_paused(true);
  }
  player_.read(ui, events, scene_.hand(), play.paused());
  // A scene with nothing to steer keeps its demonstration and its recording.
  if (play.directives().text("controls").empty()) player_.drop();
  if (!guard_.lets_through(study_, player_.input(), ui.now())) player_.drop();
  if (ui.enabled && player_.input().any() && ui::waits_to_start(ui, play)) play.set_paused(false);
  const bool dragging = ui.mouse_down() && !scene_.hand().plays();
  const auto out_of_time = time_limit(std::chrono::milliseconds(30));
  const auto live = [&] { return player_.for_next_tick(); };
  const int ticks = play.advance(seconds, live, [&] {
    for (const sound::Cue& cue : play.world().sounds()) ui.sounds.push_back(cue);
    if (!dragging) study_.check_goals();
    return !out_of_time();
  });
  if (ticks > 0) player_.ticked();
  ui.tune = ui.enabled && !play.paused() && !replaying_ && play.world().wants_tune();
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
  const bool was_listing = bench_.mode() == Workbench::Mode::listing;
  bench_.draw_tool(ui, places_);
  // After a keystroke, a late frame is better than the past flying by.
  if (!replaying_) study_.play().catch_up(time_limit(wait_after_a_key));
  if (!replaying_) catch_up();

  if (places_.scene) scene_.draw(ui, study_, *places_.scene, bench_.stepper());
  const ui::Subject shown = subject();
  const auto tall =
      !ui.on_phone() && !filled_ ? std::optional(layout_.laptop.tall_code()) : std::nullopt;
  if (places_.code && was_listing && bench_.draw_listing(ui, shown, *places_.code, tall))
    layout_.laptop.toggle_tall_code();
  draw_formula(ui, shown);
  if (request == Request::write) bench_.open_box(ui, false);
  if (bench_.take_opening()) {
    filled_ = false;
    show_tab(Tab::code);
    layout_.laptop.plan_again();
  }
  return step_asked_for(request == Request::back, request == Request::next);
}

void ChapterScreen::draw_formula(ui::Ui& ui, const ui::Subject& subject) {
  // A bug or an enlarged scene may have put the box out of sight, and then the link opens it.
  const bool seen = bench_.shows_formula() && !filled_;
  bool wanted = seen;
  if (places_.formula)
    formula_.draw(ui, study_, subject, *places_.formula,
                  filled_ || !ui.on_phone() ? &wanted : nullptr);
  if (places_.formula_links)
    formula_.draw_links(ui, study_, subject, *places_.formula_links, wanted);
  if (seen == wanted) return;
  if (seen) {
    bench_.close();
  } else if (study_.is_for_writing() || !study_.can_edit()) {
    bench_.open_box(ui, false);
  } else {
    bench_.open_editor(ui, study_.chapter().id + "::" + study_.formula()->id);
  }
}

Destination ChapterScreen::step(course::StepAt at) const {
  if (at.chapter != &study_.chapter()) return destination_at(at);
  return {.chapter = at.chapter,
          .step = at.step,
          .fill_window = filled_,
          .versions = study_.borrowed()};
}

std::optional<Destination> ChapterScreen::step_asked_for(bool back, bool next) const {
  if (next) return step(study_.way.next);
  return back && study_.way.back.chapter != nullptr ? std::optional(step(study_.way.back))
                                                    : std::nullopt;
}

std::optional<Destination> ChapterScreen::follow_keys(ui::Ui& ui) const {
  if (ui.take_once(Key::escape) || ui.take(Key::pad_back)) return Destination();
  // A slip of the finger must not end a game.
  if (taken_over()) return std::nullopt;
  const BarRequests keys = stepping_keys(ui);
  return step_asked_for(keys.back, keys.next);
}

void ChapterScreen::draw_dialog(ui::Ui& ui) {
  if (!picker_) return bench_.code_pane().draw_whole_file(ui);
  picked_ = picker_->draw(ui);
  if (picker_->closed()) picker_.reset();
}

}  // namespace shmup::app
