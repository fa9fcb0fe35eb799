// The grid of chapter cards, each with a live thumbnail and the learner's progress.
#pragma once

#include <optional>

#include "common/app/screens/chapter_screen.h"
#include "common/app/screens/thumbnails.h"

namespace shmup::app {

class Launcher {
 public:
  Launcher(const course::Catalog& catalog, const progress::Progress& progress,
           studio::Formulas& formulas)
      : catalog_(catalog), cards_(catalog), progress_(progress), thumbnails_(formulas) {}

  // Someone's own lesson gets the last card, until another is opened.
  void offer(std::shared_ptr<const course::Chapter> opened);

  std::optional<Destination> frame(ui::Ui& ui, double seconds, Rect top_bar, bool game_waits);

  // Plays every thumbnail on to `tick`, for `shot`.
  void run_to(long long tick) { thumbnails_.run_to(tick); }
  void pause() { paused_ = true; }
  bool moving() const { return !paused_; }

 private:
  std::optional<Destination> offer_game(ui::Ui& ui, Rect button, bool game_waits) const;
  std::optional<Destination> draw_welcome(ui::Ui& ui, Vec2& at, double room) const;
  std::optional<Destination> offer_short_route(ui::Ui& ui, Rect row) const;
  std::optional<Destination> draw_cards(ui::Ui& ui, Vec2& at, double room, double seconds);
  double card_height(ui::Ui& ui, double width) const;
  bool draw_card(ui::Ui& ui, const course::Chapter& chapter, Rect card, double seconds);
  void draw_progress(ui::Ui& ui, const course::Chapter& chapter, Rect row) const;
  void move_selection(ui::Ui& ui, int columns) const;

  const course::Catalog& catalog_;
  course::Catalog cards_;
  const progress::Progress& progress_;
  Thumbnails thumbnails_;
  bool paused_ = false;
  bool reduced_motion_ = false;
};

}  // namespace shmup::app
