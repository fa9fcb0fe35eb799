// The Studio's first screen: the learner's games and the examples, each with a live picture.
#pragma once

#include <map>
#include <optional>

#include "common/app/shell/destination.h"
#include "common/studio/run/game_play.h"
#include "common/studio/work/shelf.h"
#include "common/ui/ui.h"

namespace shmup::app {

class GameList {
 public:
  // `received` is someone else's game, which gets a card too.
  GameList(studio::Shelf& shelf, studio::Formulas& formulas, std::optional<studio::Game> received);

  std::optional<Destination> frame(ui::Ui& ui, double seconds, Rect top_bar);
  // Another window or tab may change the shelf. True if it has.
  bool keep(double now);
  bool moving() const { return moving_; }

 private:
  struct Card {
    StudioPlace place;
    std::string title;
    std::string about;
  };
  struct Thumbnail {
    std::optional<studio::GamePlay> play;  // none if its file cannot be read
    std::size_t lines = 0;
  };

  std::optional<Destination> draw_cards(ui::Ui& ui, const std::vector<Card>& cards, Vec2& at,
                                        double room, double seconds);
  bool draw_card(ui::Ui& ui, const Card& card, Rect area, double seconds);
  void remove(ui::Ui& ui, const std::string& name);
  const Thumbnail* thumbnail_of(const ui::Ui& ui, const std::string& id, const StudioPlace& place,
                                double seconds);
  void look_again();
  void draw_removed(ui::Ui& ui, Vec2& at, double room);

  studio::Shelf& shelf_;
  studio::Formulas& formulas_;
  std::optional<studio::Game> received_;
  std::vector<std::string> names_;
  std::vector<std::string> removed_;
  std::map<std::string, Thumbnail> thumbnails_;
  std::function<bool()> out_of_time_;  // for this frame's thumbnails
  double looked_at_ = 0;
  double since_removal_ = 1;  // seconds
  bool moving_ = true;
};

}  // namespace shmup::app
