// One game in the Studio: its text, its picture, its sliders and its variables.
#pragma once

#include <optional>

#include "common/app/screens/player_input.h"
#include "common/app/studio/calls_dialog.h"
#include "common/app/studio/game_layout.h"
#include "common/app/studio/history_dialog.h"
#include "common/app/studio/inquiry.h"
#include "common/app/studio/lesson_side.h"
#include "common/app/studio/open_game.h"
#include "common/app/studio/share_dialog.h"
#include "common/ui/studio/game_code.h"
#include "common/ui/studio/game_sliders.h"
#include "common/ui/workbench/variables_pane.h"

namespace shmup::app {

class GameScreen {
 public:
  // Throws BadInput if the game cannot be opened.
  GameScreen(studio::Shelf& shelf, studio::Formulas& formulas, progress::Progress& progress,
             const Destination& where, lesson::Language language);
  GameScreen(const GameScreen&) = delete;

  std::optional<Destination> frame(ui::Ui& ui, const platform::Events& events, double seconds,
                                   Rect top_bar);
  // Runs between frames. True asks for one.
  bool keep(ui::Ui& ui);

  const studio::Game& game() const { return open_.game(); }
  const StudioPlace& place() const { return open_.place(); }
  studio::Formulas& formulas() { return formulas_; }
  studio::GamePlay& play() { return play_; }
  ui::TextModel& text() { return code_.model(); }
  Inquiry& inquiry() { return inquiry_; }
  LessonSide* lesson() { return lesson_ ? &*lesson_ : nullptr; }
  bool shows_a_game() const { return !open_.is_a_lessons(); }
  void show_tab(GameTab tab) { tab_ = tab; }
  void show_sharing() { share_.emplace(); }
  const GamePlaces& places() const { return places_; }
  void add_art(const std::string& name, std::shared_ptr<const sprites::Art> art);
  void show_pictures() { show_calls(CallsDialog::Page::pictures); }

  bool filled() const { return filled_; }
  bool covered() const { return calls_ || history_ || share_ || new_name_; }
  bool moving() const;

 private:
  void show_calls(CallsDialog::Page page);
  std::optional<Destination> run_top_bar(ui::Ui& ui, Rect area);
  std::optional<Destination> run_lesson_bar(ui::Ui& ui, Rect area);
  std::optional<Destination> go_by(const BarRequests& requests);
  void begin_lesson(const Destination& where);
  void follow_lesson(ui::Ui& ui);
  void put_text(const std::string& source);
  // Its remarks are shown beside the work, since the lesson may be out of sight.
  std::optional<std::size_t> task_in_hand(const ui::Ui& ui) const;
  std::optional<Destination> draw_lesson(ui::Ui& ui);
  void set_filled(ui::Ui& ui, bool filled);
  GameNeeds needs(ui::Ui& ui);
  void arrange(ui::Ui& ui);
  void take_up_game();
  void pass_on_text(ui::Ui& ui);
  void simulate(ui::Ui& ui, const platform::Events& events, double seconds);
  void draw_code(ui::Ui& ui, Rect area);
  void draw_variables(ui::Ui& ui, Rect area);
  void draw_dialog(ui::Ui& ui);
  void draw_rename(ui::Ui& ui);

  studio::Formulas& formulas_;
  progress::Progress& progress_;
  std::optional<LessonSide> lesson_;
  OpenGame open_;
  studio::GamePlay play_;
  Inquiry inquiry_{play_};
  PlayerInput player_;
  GamePlaces places_;
  GameTab tab_ = GameTab::code;
  ui::GameCode code_;
  ui::GameScene scene_;
  ui::GameSliders sliders_;
  ui::VariablesPane variables_{true};
  std::optional<CallsDialog> calls_;
  std::optional<HistoryDialog> history_;
  std::optional<ShareDialog> share_;
  std::optional<std::string> new_name_;
  std::size_t game_revision_ = 0;  // the two that are known to agree
  std::size_t text_revision_ = 0;
  bool filled_;
  bool has_begun_ = false;
  bool is_on_trial_ = false;  // a Build it is playing it, unseen
};

}  // namespace shmup::app
