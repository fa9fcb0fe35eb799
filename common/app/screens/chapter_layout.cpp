#include "common/app/screens/chapter_layout.h"

#include <algorithm>
#include <cmath>

#include "common/ui/panes/timeline_bar.h"

namespace shmup::app {
namespace {

Places fill_phone(const ui::Ui& ui, double formula_height, bool with_timeline) {
  Rect scene = body_of(ui);
  Rect beside = scene;
  const bool upright = ui.size_class() == ui::SizeClass::upright;
  if (!upright && (with_timeline || formula_height > 0))
    beside = ui::cut_right(scene, std::min(scene.w * 0.5, 350.0), phone_gap);
  Rect& rest = upright ? scene : beside;
  Places places;
  if (with_timeline) places.timeline = ui::cut_bottom(rest, ui::phone_timeline_height, phone_gap);
  if (formula_height > 0 && !upright) places.formula = rest;
  if (formula_height > 0 && upright)
    places.formula = ui::cut_bottom(rest, std::min(formula_height, rest.h * 0.5), phone_gap);
  places.scene = scene;
  return places;
}

}  // namespace

Rect body_of(const ui::Ui& ui) {
  const double margin = ui.on_phone() ? phone_gap : pane_gap;
  return Rect::between({margin, top_bar_height}, ui.screen().bottom_right() - Vec2{margin, margin});
}

bool top_bar_is_hidden(const ui::Ui& ui) {
  return ui.keyboard_is_up() && ui.enabled && !ui.typing_in().empty();
}

Places fill_window(const ui::Ui& ui, double formula_height, bool with_timeline, bool inspecting) {
  // Whatever is picked next, the scene under the pointer should keep still.
  if (inspecting) formula_height = std::max(formula_height, 170.0);
  if (ui.on_phone()) return fill_phone(ui, formula_height, with_timeline);
  Rect body = body_of(ui);
  Places places;
  if (inspecting) {
    const Rect column = ui::cut_right(body, std::min(body.w * 0.46, 610.0), pane_gap);
    std::tie(places.formula, places.code, places.controls) = std::tuple_cat(ui::split_rows(
        column, pane_gap, ui::exactly(formula_height), ui::at_least(100), ui::at_least(100)));
  } else if (formula_height > 0) {
    places.formula = ui::cut_bottom(body, std::round(formula_height), pane_gap);
  }
  places.timeline = ui::cut_bottom(body, ui::timeline_bar_height(body.w));
  places.scene = body;
  return places;
}

Places present(const ui::Ui& ui, double formula_height) {
  constexpr double margin = 6;
  Rect body = Rect::between({margin, presenter_bar_area(ui, 0).bottom() + 4},
                            ui.screen().bottom_right() - Vec2{margin, margin});
  Places places;
  if (formula_height > 0)
    places.formula =
        ui::cut_bottom(body, std::round(std::min(formula_height, body.h * 0.45)), margin);
  places.scene = body;
  return places;
}

Rect presenter_bar_area(const ui::Ui& ui, double right) {
  return {10, 4, right - 10, ui.target(26)};
}

}  // namespace shmup::app
