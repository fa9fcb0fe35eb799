// The Studio: the list of games, one of them, or a lesson's step with its program.
#pragma once

#include <optional>

#include "common/app/studio/game_list.h"
#include "common/app/studio/game_screen.h"

namespace shmup::app {

class StudioScreen {
 public:
  // Throws BadInput if the game cannot be opened.
  StudioScreen(studio::Shelf& shelf, studio::Formulas& formulas, progress::Progress& progress,
               const Destination& where, lesson::Language language,
               const std::optional<studio::Game>& received) {
    if (where.studio && where.studio->kind == StudioPlace::Kind::list) {
      list_.emplace(shelf, formulas, received);
    } else {
      game_.emplace(shelf, formulas, progress, where, language);
    }
  }

  std::optional<Destination> frame(ui::Ui& ui, const platform::Events& events, double seconds,
                                   Rect top_bar) {
    return game_ ? game_->frame(ui, events, seconds, top_bar) : list_->frame(ui, seconds, top_bar);
  }

  // Runs between frames. True asks for one.
  bool keep(ui::Ui& ui, double now) { return game_ ? game_->keep(ui) : list_->keep(now); }

  GameScreen* game_screen() { return game_ ? &*game_ : nullptr; }  // null on the list
  StudioPlace place() const { return game_ ? game_->place() : StudioPlace(); }
  bool filled() const { return game_ && game_->filled(); }
  bool covered() const { return game_ && game_->covered(); }
  bool moving() const { return game_ ? game_->moving() : list_->moving(); }

 private:
  std::optional<GameList> list_;
  std::optional<GameScreen> game_;
};

}  // namespace shmup::app
