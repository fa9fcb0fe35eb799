#include "common/app/studio/game_layout.h"

#include <algorithm>
#include <cmath>

#include "common/app/screens/chapter_layout.h"
#include "common/math/world.h"
#include "common/ui/panes/timeline_bar.h"

namespace shmup::app {
namespace {

constexpr double world_shape = world_height / world_width;

// The plots give way to the variables of a line.
void place_values(GamePlaces& places, Rect area, const GameNeeds& needs, double gap) {
  const double plots =
      needs.is_stepping && area.h < 700 ? 0 : std::min(needs.watches, std::round(area.h * 0.42));
  if (plots > 0) places.watches = ui::cut_top(area, plots, gap);
  places.variables = area;
}

}  // namespace

GamePlaces game_on_a_laptop(Rect body, GameNeeds needs) {
  constexpr double three_columns = 1200;
  constexpr double timeline_height = 40;
  GamePlaces places;
  const bool is_wide = body.w >= three_columns;
  if (is_wide)
    place_values(places, ui::cut_right(body, std::round(body.w * 0.19), pane_gap), needs, pane_gap);
  const double below = is_wide ? std::min(needs.sliders, body.h * 0.26) : body.h * 0.33;
  const double tallest = body.h - below - timeline_height - pane_gap;
  const double width =
      std::round(std::min(tallest / world_shape, body.w - std::max(585.0, body.w * 0.4)));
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

GamePlaces game_on_a_phone(const ui::Ui& ui, Rect body, GameTab tab, GameNeeds needs) {
  GamePlaces places;
  if (ui.size_class() == ui::SizeClass::upright) {
    const double share = tab == GameTab::code || needs.is_stepping ? 0.33 : 0.5;
    places.scene =
        ui::cut_top(body, std::round(std::min(body.w * world_shape, body.h * share)), phone_gap);
  } else {
    places.scene =
        ui::cut_left(body, std::round(std::min(body.h / world_shape, body.w * 0.42)), phone_gap);
  }
  if (tab == GameTab::code) places.code = body;
  if (tab == GameTab::sliders) places.sliders = body;
  if (tab == GameTab::values) places.variables = body;
  if (tab != GameTab::time) return places;
  places.timeline = ui::cut_top(body, ui::phone_timeline_height, phone_gap);
  (needs.watches > 0 ? places.watches : places.variables) = body;
  return places;
}

}  // namespace shmup::app
