// Where a game's panes go, on each kind of screen.
#pragma once

#include <optional>

#include "common/ui/ui.h"

namespace shmup::app {

enum class GameTab : std::size_t { code, sliders, values, time };

// A pane that is out of sight has no place.
struct GamePlaces {
  std::optional<Rect> code;
  std::optional<Rect> scene;
  std::optional<Rect> timeline;
  std::optional<Rect> sliders;
  std::optional<Rect> watches;
  std::optional<Rect> variables;
};

struct GameNeeds {
  double sliders = 0;
  double watches = 0;
  bool is_stepping = false;
};

GamePlaces game_on_a_laptop(Rect body, GameNeeds needs);
GamePlaces game_on_a_phone(const ui::Ui& ui, Rect body, GameTab tab, GameNeeds needs);

}  // namespace shmup::app
