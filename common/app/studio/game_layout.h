// Where a game's panes go, on each kind of screen.
#pragma once

#include <optional>

#include <functional>
#include "common/sim/transport.h"
#include "common/ui/ui.h"

namespace shmup::app {

enum class GameTab { code, sliders, values, time, lesson };

// A pane that is out of sight has no place.
struct GamePlaces {
  std::optional<Rect> code;
  std::optional<Rect> scene;
  std::optional<Rect> timeline;
  std::optional<Rect> sliders;
  std::optional<Rect> watches;
  std::optional<Rect> variables;
  std::optional<Rect> lesson;
  std::optional<Rect> formula;
  std::optional<Rect> checks;
};

struct GameNeeds {
  double sliders = 0;
  double watches = 0;
  bool is_stepping = false;
  // These are for a lesson.
  bool shows_variables = false;
  std::function<double(double width)> formula;
  std::function<double(double width)> checks;  // empty with no Build it
};

GamePlaces game_on_a_laptop(Rect body, const GameNeeds& needs);
GamePlaces lesson_on_a_laptop(Rect body, const GameNeeds& needs);
// Takes its room from `body`. Returns true when Enlarge was pressed.
bool run_game_tabs(ui::Ui& ui, Rect& body, bool has_lesson, GameTab& tab, sim::Transport& play);
GamePlaces game_on_a_phone(const ui::Ui& ui, Rect body, GameTab tab, const GameNeeds& needs);

}  // namespace shmup::app
