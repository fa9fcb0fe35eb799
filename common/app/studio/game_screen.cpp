#include "common/app/studio/game_screen.h"

#include "common/app/screens/chapter_layout.h"
#include "common/cpp/scan/lexer.h"
#include "common/progress/format.h"
#include "common/sim/time_limit.h"
#include "common/text/text.h"
#include "common/ui/panes/timeline_bar.h"
#include "common/ui/studio/watch_plots.h"

namespace shmup::app {
namespace {

studio::Game as_edited(studio::Game game) {
  game.source = studio::without_tabs(game.source);
  return game;
}

}  // namespace

GameScreen::GameScreen(studio::Shelf& shelf, studio::Formulas& formulas,
                       progress::Progress& progress, const Destination& where,
                       lesson::Language language)
    : formulas_(formulas),
      progress_(progress),
      lesson_(where.studio
                  ? std::nullopt
                  : std::make_optional<LessonSide>(formulas.catalog(), where, progress, language)),
      open_(shelf, lesson_ ? lesson_->place_on(shelf) : where.studio.value(), language),
      play_(as_edited(open_.game()), formulas,
            lesson_ ? lesson_->step().directives().text("formula") : ""),
      game_revision_(open_.revision()),
      filled_(where.fill_window && play_.has_code()) {
  text().reset(studio::without_tabs(game().source));
  text().move_to(0);
  text_revision_ = text().revision();
  play_.set_paused(where.paused);
  if (where.tick > 0) play_.perform({}, where.tick);
  if (lesson_) begin_lesson(where);
}

bool GameScreen::moving() const {
  return (!covered() && !play_.paused() && play_.has_code() && !play_.is_stopped()) ||
         !play_.is_up_to_date() || inquiry_.is_searching() || is_on_trial_;
}

bool GameScreen::keep(ui::Ui& ui) {
  const bool has_changed = game_revision_ != open_.revision();
  if (has_changed) take_up_game();
  if (has_changed && lesson_) lesson_->follow_text(code_, false);
  return (share_ && share_->keep(ui)) || has_changed;
}

// Another editor's text is one more change to undo.
void GameScreen::take_up_game() {
  const studio::Game edited = as_edited(game());
  if (edited.source != text().text()) {
    const std::size_t caret = text().caret();
    text().rewrite({0, text().text().size()}, edited.source);
    text().move_to(text().before(std::min(caret, edited.source.size()), ui::Stride::line));
  }
  inquiry_.code_is_changing();
  play_.use(edited);
  game_revision_ = open_.revision();
  text_revision_ = text().revision();
}

void GameScreen::pass_on_text(ui::Ui& ui) {
  if (text_revision_ == text().revision()) return;
  const std::size_t most_bytes =
      shows_a_game() ? studio::max_game_bytes : progress::max_formula_bytes;
  if (text().text().size() > most_bytes) {
    text().undo();
    ui.news = Message{"studio.too_long", {std::to_string(most_bytes >> 10U)}};
  }
  text_revision_ = text().revision();
  if (text().text() == studio::without_tabs(game().source)) return;
  const bool was_own = open_.file() != nullptr;
  open_.edit(text().text());
  if (!was_own && lesson_) lesson_->step().adopt_game(game().name);
  if (!was_own && shows_a_game()) ui.news = Message{"studio.now_yours", {game().name}};
  take_up_game();
  if (lesson_) lesson_->follow_text(code_, true);
  // After a keystroke, a late frame is better than an old picture.
  play_.catch_up(sim::time_limit(std::chrono::milliseconds(40)));
}

void GameScreen::add_art(const std::string& name, std::shared_ptr<const sprites::Art> art) {
  open_.own_file().set_art(name, std::move(art));
  game_revision_ = open_.revision() - 1;
}

std::optional<Destination> GameScreen::frame(ui::Ui& ui, const platform::Events& events,
                                             double seconds, Rect top_bar) {
  const bool show_dialog = ui.enabled && covered();
  ui.enabled = ui.enabled && !covered();
  if (!std::exchange(has_begun_, true) && ui.reduced_motion) play_.set_paused(true);
  std::optional<Destination> destination =
      lesson_ && !filled_ ? run_lesson_bar(ui, top_bar) : run_top_bar(ui, top_bar);
  if (lesson_) follow_lesson(ui);
  arrange(ui);

  // Everything that changes the scene comes first, so that all panes show the same moment.
  if (!filled_) code_.take_keys(ui);
  if (places_.sliders) sliders_.draw(ui, text(), *places_.sliders);
  pass_on_text(ui);
  simulate(ui, events, ui.enabled ? seconds : 0);
  if (places_.scene) {
    if (const auto shape = scene_.take_input(ui, play_, *places_.scene, !filled_)) {
      inquiry_.pick(*shape);
      tab_ = GameTab::code;
    }
  }
  if (places_.code) draw_code(ui, *places_.code);
  if (places_.variables) draw_variables(ui, *places_.variables);
  if (auto asked = lesson_ ? draw_lesson(ui) : std::nullopt) destination = asked;
  if (places_.watches) ui::draw_watch_plots(ui, play_, *places_.watches);
  if (places_.scene && scene_.draw(ui, play_, *places_.scene, inquiry_.walk(), inquiry_.picked()))
    inquiry_.go_to_making();
  if (ui.take_once(ui::Key::escape)) {
    if (lesson_ && !filled_ && !inquiry_.is_stepping()) destination = Destination();
    inquiry_.stop();
    filled_ = false;
  }
  if (show_dialog) draw_dialog(ui);
  pass_on_text(ui);  // a dragged number, or a line from a dialog
  return destination;
}

void GameScreen::set_filled(ui::Ui& ui, bool filled) {
  filled_ = filled;
  ui.set_typing_in("");
  ui.set_focus("");
  if (filled_) play_.set_paused(false);
}

std::optional<Destination> GameScreen::run_top_bar(ui::Ui& ui, Rect area) {
  if (top_bar_is_hidden(ui)) return std::nullopt;
  ui.zone = ui::Zone::top_bar;
  const auto button = [&](const std::string& key, bool on_the_left, ui::Look look) {
    const double width = ui::button_width(ui, ui.tr(key)) - (ui.on_phone() ? 8 : 0);
    const Rect place = on_the_left ? ui::cut_left(area, ui.target(width), 12)
                                   : ui::cut_right(area, ui.target(width), 6);
    return ui::button(ui, key, place, ui.tr(key), look, (key + "_tip").c_str());
  };
  bool leaves = false;
  bool toggles = ui.take_once(ui::Key::f);
  if (filled_) {
    toggles |= button(lesson_ ? "studio.to_lesson" : "studio.look_inside", true, ui::Look::primary);
    ui::pause_button(ui, play_, ui::cut_right(area, ui.target(40), 4));
    if (ui::icon_button(ui, "time.restart", ui::cut_right(area, ui.target(40), 8),
                        ui::Icon::restart, "time.restart"))
      play_.restart();
  } else {
    leaves = ui.on_phone()
                 ? ui::button(ui, "studio.to_games", ui::cut_left(area, ui::finger_size, 4), "←")
                 : button("studio.to_games", true, ui::Look::plain);
    if (!ui.on_phone()) toggles |= button("studio.fill", false, ui::Look::plain);
    if (button("studio.share", false, ui::Look::primary)) share_.emplace();
  }
  if (toggles) set_filled(ui, !filled_);
  const ui::Font font = ui.paint.fitted(game().name, ui::fonts::heading, area.w - 12);
  const Rect title = {area.x, area.y,
                      std::min(area.w, ui.target(ui.paint.width(game().name, font) + 12)), area.h};
  const ui::Touch touch = filled_ ? ui::Touch() : ui.touch("studio.rename", title);
  if (touch.hovered) ui.paint.fill(title, ui.theme.button, 6);
  if (touch.hovered && !ui.by_finger()) ui.tooltip(ui.tr("studio.rename"), title);
  ui.paint.push_clip(title);
  if (!filled_ || font.size > 12)
    ui.paint.text({title.x + 6, title.centre().y}, game().name, font, ui.theme.text);
  ui.paint.pop_clip();
  if (touch.pressed()) {
    new_name_ = game().name;
    ui.set_typing_in("studio.name");
  }
  if (leaves || ui.take(ui::Key::pad_back))
    return lesson_ ? Destination() : Destination{.studio = StudioPlace()};
  return std::nullopt;
}

GameNeeds GameScreen::needs(ui::Ui& ui) {
  GameNeeds needs = {sliders_.wanted_height(ui, text()), ui::watch_plots_height(play_),
                     inquiry_.is_stepping()};
  if (!lesson_) return needs;
  if (sliders_.is_empty() && !ui.on_phone()) needs.sliders = 0;
  needs.shows_variables = lesson_->step().directives().text("show") == "variables";
  if (needs.shows_variables) needs.watches = 0;
  needs.formula = [&](double width) {
    return lesson_->formula.height_at(ui, lesson_->step(), play_, width);
  };
  if (const auto task = task_in_hand(ui))
    needs.checks = [&ui, this, task](double width) {
      return lesson_->checks.height_at(ui, lesson_->step(), *task, width);
    };
  return needs;
}

void GameScreen::arrange(ui::Ui& ui) {
  Rect body = body_of(ui);
  const GameNeeds needs = this->needs(ui);
  // The spotlight points into these, so they stay where they are for as long as they can.
  std::vector<course::Quantity> quantities = sliders_.quantities(
      lesson_ ? lesson_->step().wording().quantities() : std::vector<course::Quantity>());
  if (quantities != ui.game_quantities) ui.game_quantities = std::move(quantities);
  if (top_bar_is_hidden(ui)) {
    const Places typing = typing_places(ui, {.editor_now = 320});
    places_ = {.code = typing.code, .scene = typing.scene};
  } else if (filled_) {
    places_ = {.scene = body};
  } else if (ui.on_phone()) {
    filled_ = run_game_tabs(ui, body, lesson_.has_value(), tab_, play_);
    if (filled_) play_.set_paused(false);
    places_ = game_on_a_phone(ui, body, tab_, needs);
  } else {
    places_ = lesson_ ? lesson_on_a_laptop(body, needs) : game_on_a_laptop(body, needs);
  }
}

void GameScreen::simulate(ui::Ui& ui, const platform::Events& events, double seconds) {
  if (events.focus_lost && filled_) play_.set_paused(true);
  player_.read(ui, events, scene_.hand(), play_.paused(), inquiry_.is_stepping());
  const auto out_of_time = sim::time_limit(std::chrono::milliseconds(30));
  const int ticks = play_.advance(
      seconds, [&] { return player_.for_next_tick(); },
      [&] {
        for (const sound::Cue& cue : play_.world().sounds()) ui.sounds.push_back(cue);
        const bool goes_on = !lesson_ || lesson_->follow_tick(play_, player_.input().any());
        return goes_on && !out_of_time() && !play_.is_stopped();
      });
  if (ticks > 0) player_.ticked();
  if (places_.timeline) {
    ui::timeline_bar(ui, play_, *places_.timeline, player_.input());
  } else {
    ui::timeline_keys(ui, play_, player_.input());
  }
  // A long replay is spread over frames, so that the window stays live.
  play_.catch_up(sim::time_limit(std::chrono::milliseconds(12)));
  // Half of a line is often a fault, and must not move the text that is being typed.
  if (play_.is_up_to_date() && play_.is_stopped() && !code_.has_keyboard(ui) &&
      (ticks > 0 || filled_)) {
    inquiry_.go_to_fault();
    filled_ = false;
    tab_ = GameTab::code;
  }
  inquiry_.follow_play();
}

void GameScreen::show_calls(CallsDialog::Page page) {
  calls_.emplace(formulas_, page,
                 open_.file() != nullptr ? open_.file()->removed_art() : studio::OwnArt());
}

void GameScreen::draw_code(ui::Ui& ui, Rect area) {
  using Request = ui::GameCode::Request;
  const Request request =
      code_.draw(ui,
                 {play_,
                  ui.tr(lesson_ && lesson_->step().has_changed_code() ? Message{"program.yours"}
                                                                      : open_.state()),
                  inquiry_.is_stepping(), inquiry_.walk(), shows_a_game()},
                 area);
  if (request == Request::calls) show_calls(CallsDialog::Page::calls);
  if (request == Request::pictures) show_pictures();
  if (request == Request::history) history_.emplace(open_.file());
  if (request == Request::step)
    inquiry_.step_from(cpp::position_in(text().text(), text().caret()).line);
  if (request == Request::stop_stepping) inquiry_.stop();
  if (request == Request::go_to_fault) inquiry_.go_to_fault();
  if (request != Request::none) ui.set_typing_in("");
}

void GameScreen::draw_variables(ui::Ui& ui, Rect area) {
  if (ui.on_phone() && inquiry_.is_stepping() &&
      ui::GameCode::draw_stepping(ui, inquiry_.walk(), area) != ui::GameCode::Request::none)
    inquiry_.stop();
  if (studio::GameWalk* const walk = inquiry_.walk()) return variables_.draw(ui, *walk, area, true);
  const std::optional<cpp::Datum> pressed =
      variables_.draw_state(ui, play_.game_world().inspector(), area);
  if (!pressed || !play_.is_up_to_date()) return;
  if (!inquiry_.go_to_last_change(*pressed))
    ui.news = Message{"step.never_changed", {pressed->name}};
  tab_ = GameTab::code;
}

void GameScreen::draw_dialog(ui::Ui& ui) {
  if (new_name_) return draw_rename(ui);
  if (share_) {
    if (!share_->draw(ui, open_, play_)) share_.reset();
  } else if (history_) {
    const HistoryDialog::Wish wish = history_->draw(ui, text().text());
    if (wish.restore) open_.close_version();
    if (wish.restore)
      text().rewrite({0, text().text().size()}, studio::without_tabs(*wish.restore));
    if (wish.restore) ui.news = Message{"studio.restored"};
    if (wish.close || wish.restore) history_.reset();
  } else if (calls_) {
    const CallsDialog::Wish wish = calls_->draw(ui, game());
    if (wish.set_art && shows_a_game()) add_art(wish.set_art->first, wish.set_art->second);
    if (wish.add_art) ui.asked_for = "sprite.menu";
    if (wish.insert) {
      text().move_to(studio::place_for_line(text().text(), text().caret(), wish.insert_in));
      code_.insert_line(ui, *wish.insert);
    }
    if (wish.close || wish.insert || wish.add_art) calls_.reset();
  }
}

void GameScreen::draw_rename(ui::Ui& ui) {
  const ui::Dialog dialog(ui, {460, 130}, ui.tr("studio.rename"));
  Rect page = dialog.page();
  Rect row = ui::cut_top(page, ui.target(ui::button_height));
  const std::string label = ui.tr("studio.rename_now");
  const Rect button = ui::cut_right(row, ui::button_width(ui, label), 10);
  const ui::Typing typing =
      ui::text_field(ui, "studio.name", row, new_name_.value(), ui::Letters::as_typed);
  const bool is_done =
      ui::button(ui, "studio.rename_now", button, label, ui::Look::primary) || typing.entered;
  if (is_done && !trim(new_name_.value()).empty()) {
    ui.notices.noting_refusal(ui::Topic::files, [&] {
      const std::string before = open_.file() != nullptr ? game().name : "";
      open_.rename(new_name_.value());
      workbook::follow_renaming(progress_, before, game().name);
    });
    game_revision_ = open_.revision();
  }
  if (!is_done && !dialog.closed() && !typing.cancelled) return;
  new_name_.reset();
  ui.set_typing_in("");
}

}  // namespace shmup::app
