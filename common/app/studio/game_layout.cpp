#include "common/app/studio/game_layout.h"

#include <algorithm>
#include <cmath>

#include "common/app/screens/chapter_layout.h"
#include "common/math/world.h"
#include "common/ui/panes/timeline_bar.h"

namespace shmup::app {
namespace {

constexpr double full_code_width = 585;  // for 64 columns
constexpr double timeline_height = 40;
constexpr double world_shape = world_height / world_width;

// The plots give way to the variables of a line.
void place_values(GamePlaces& places, Rect area, const GameNeeds& needs, double gap) {
  const double plots =
      needs.is_stepping && area.h < 700 ? 0 : std::min(needs.watches, std::round(area.h * 0.42));
  if (plots > 0) places.watches = ui::cut_top(area, plots, gap);
  places.variables = area;
}

}  // namespace

GamePlaces game_on_a_laptop(Rect body, const GameNeeds& needs) {
  constexpr double three_columns = 1200;
  GamePlaces places;
  const bool is_wide = body.w >= three_columns;
  if (is_wide)
    place_values(places, ui::cut_right(body, std::round(body.w * 0.19), pane_gap), needs, pane_gap);
  const double below = is_wide ? std::min(needs.sliders, body.h * 0.26) : body.h * 0.33;
  const double tallest = body.h - below - timeline_height - pane_gap;
  const double width =
      std::round(std::min(tallest / world_shape, body.w - std::max(full_code_width, body.w * 0.4)));
  Rect column = ui::cut_right(body, std::max(width, 420.0), pane_gap);
  places.code = body;
  places.scene = ui::cut_top(column, std::round(std::min(tallest, column.w * world_shape)));
  places.timeline = ui::cut_top(column, timeline_height, pane_gap);
  if (is_wide) {
    places.sliders = column;
  } else if (needs.is_stepping) {
    places.variables = column;
  } else {
    const Rect beside = ui::cut_right(column, std::round(column.w * 0.42), pane_gap);
    (needs.watches > 0 ? places.watches : places.variables) = beside;
    places.sliders = column;
  }
  return places;
}

// Three columns: the lesson, the code over its formula, and the picture over its numbers. A narrow
// window has the lesson over the code, and the formula under the picture.
GamePlaces lesson_on_a_laptop(Rect body, const GameNeeds& needs) {
  constexpr double three_columns = 1120;
  constexpr double least_values = 84;
  GamePlaces places;
  const bool is_wide = body.w >= three_columns;
  if (is_wide)
    places.lesson =
        ui::cut_left(body, std::round(std::clamp(body.w * 0.256, 320.0, 460.0)), pane_gap);
  const double beside_code = std::max(380.0, std::min(body.w * 0.47, body.w - full_code_width));
  Rect column = ui::cut_right(body, std::round(beside_code), pane_gap);
  if (!is_wide) places.lesson = ui::cut_top(body, std::round(body.h * 0.48), pane_gap);

  // While a tick is stepped through, the code and the variables need the room.
  Rect& over_formula = is_wide ? body : column;
  if (const double formula = needs.formula(over_formula.w); formula > 0 && !needs.is_stepping)
    places.formula =
        ui::cut_bottom(over_formula, std::min(formula, over_formula.h * 0.42), pane_gap);
  if (needs.checks && is_wide && !needs.is_stepping)
    places.checks = ui::cut_bottom(body, std::min(needs.checks(body.w), body.h * 0.35), pane_gap);
  places.code = body;

  const bool wants_table = needs.is_stepping || needs.shows_variables;
  const double sliders = needs.is_stepping ? 0 : std::min(needs.sliders, column.h * 0.3);
  const double values = wants_table ? column.h * 0.28 : least_values;
  const double tallest = column.h - timeline_height - sliders - values - 2 * pane_gap;
  places.scene = ui::cut_top(column, std::round(std::min(tallest, column.w * world_shape)));
  places.timeline = ui::cut_top(column, timeline_height, pane_gap);
  if (sliders > 0) places.sliders = ui::cut_top(column, sliders, pane_gap);
  (needs.watches > 0 && !wants_table ? places.watches : places.variables) = column;
  return places;
}

bool run_game_tabs(ui::Ui& ui, Rect& body, bool has_lesson, GameTab& tab, sim::Transport& play) {
  using enum GameTab;
  constexpr std::array labels = {"tab.code", "tab.sliders", "tab.values", "tab.time", "tab.lesson"};
  const std::array tabs = has_lesson ? std::array{lesson, code, sliders, time}
                                     : std::array{code, sliders, values, time};
  std::array<const char*, 4> names{};
  for (std::size_t i = 0; i < tabs.size(); ++i)
    names[i] = labels[static_cast<std::size_t>(tabs[i])];
  // With no tab of their own, the variables are under the timeline.
  if (has_lesson) names.back() = "tab.values";
  auto index = static_cast<std::size_t>(std::find(tabs.begin(), tabs.end(), tab) - tabs.begin());
  const bool enlarges = run_tab_bar(ui, body, names, index, play);
  tab = tabs.at(index);
  return enlarges;
}

GamePlaces game_on_a_phone(const ui::Ui& ui, Rect body, GameTab tab, const GameNeeds& needs) {
  GamePlaces places;
  if (ui.size_class() == ui::SizeClass::upright) {
    const double share = tab == GameTab::code || needs.is_stepping ? 0.33
                         : needs.formula                           ? 0.36
                                                                   : 0.5;
    places.scene =
        ui::cut_top(body, std::round(std::min(body.w * world_shape, body.h * share)), phone_gap);
  } else {
    places.scene =
        ui::cut_left(body, std::round(std::min(body.h / world_shape, body.w * 0.42)), phone_gap);
  }
  if (needs.checks && !needs.is_stepping)
    places.checks = ui::cut_bottom(body, std::min(needs.checks(body.w), body.h * 0.3), phone_gap);
  if (tab == GameTab::code) places.code = body;
  if (tab == GameTab::lesson) places.lesson = body;
  if (const double formula = tab == GameTab::sliders && needs.formula ? needs.formula(body.w) : 0;
      formula > 0)
    places.formula = ui::cut_top(
        body, std::min(formula, body.h - std::min(needs.sliders - 26, body.h / 2)), phone_gap);
  if (tab == GameTab::sliders) places.sliders = body;
  if (tab == GameTab::values) places.variables = body;
  if (tab != GameTab::time) return places;
  places.timeline = ui::cut_top(body, ui::phone_timeline_height, phone_gap);
  const bool has_plots = needs.watches > 0 && !(needs.formula && needs.is_stepping);
  (has_plots ? places.watches : places.variables) = body;
  return places;
}

}  // namespace shmup::app
