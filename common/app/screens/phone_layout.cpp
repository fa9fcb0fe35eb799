#include "common/app/screens/phone_layout.h"

#include <algorithm>
#include <array>

#include "common/ui/panes/timeline_bar.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

constexpr double rail_width = 70;
constexpr double shortest_scene = 150;
constexpr double shortest_reading = 220;  // nine lines of a lesson
constexpr double shortest_slider_pane = 120;

bool is_upright(const ui::Ui& ui) {
  return ui.size_class() == ui::SizeClass::upright;
}

void place_code(Places& places, Rect area, const PaneNeeds& needs) {
  if (needs.formula_has_links)
    places.formula_links = ui::cut_bottom(area, ui::finger_size, phone_gap);
  places.code = area;
}

void place_tab(Places& places, Rect area, Tab tab, const PaneNeeds& needs) {
  if (tab == Tab::code) return place_code(places, area, needs);
  if (tab == Tab::time) places.timeline = ui::cut_top(area, ui::phone_timeline_height, phone_gap);
  if (tab == Tab::sliders) {
    places.controls = area;
  } else if (area.h >= 2 * ui::finger_size) {
    places.lesson = area;
  }
}

// While reading or writing, the formula gives way if it would leave too little for that.
bool formula_must_show(Tab tab) {
  return tab == Tab::sliders || tab == Tab::time;
}

Places upright_places(Rect body, Tab tab, const PaneNeeds& needs) {
  const double chrome = needs.scene_chrome(body.w);
  const double scene = (needs.formula ? std::min(body.w * 0.56, body.h * 0.42)
                                      : std::min(body.w * 0.75, body.h * 0.5)) +
                       chrome;
  const double least_below = formula_must_show(tab) ? shortest_slider_pane
                             : tab == Tab::code
                                 ? std::min(needs.editor_now + ui::finger_size, body.h * 0.6)
                                 : shortest_reading;
  const double needed = needs.formula ? needs.formula(body.w) : 0;
  const bool fits = scene * 0.88 + needed + least_below <= body.h;
  const double formula = fits || formula_must_show(tab) ? needed : 0;
  const auto [top, middle, bottom] =
      ui::split_rows(body, phone_gap, ui::Need{shortest_scene * 0.8 + chrome, scene},
                     ui::exactly(formula), ui::at_least(least_below));
  Places places = {.scene = top};
  if (formula > 0) places.formula = middle;
  place_tab(places, bottom, tab, needs);
  return places;
}

// The box needs all of its column's height, so the formula's links go under the scene.
Places sideways_box_places(Rect body) {
  auto [left, right] = ui::split_columns(body, phone_gap, ui::at_least(0), ui::at_least(0));
  const Rect links = ui::cut_bottom(left, ui::finger_size, phone_gap);
  return {.scene = left, .formula_links = links, .code = right};
}

// The formula goes under the scene if it can. Else, beside sliders, it goes over them or under
// both.
Places sideways_places(Rect body, Tab tab, const PaneNeeds& needs) {
  if (needs.formula_has_links) return sideways_box_places(body);
  Places places;
  const double half = (body.w - phone_gap) / 2;
  const double formula = needs.formula ? needs.formula(half) : 0;
  const bool under_scene = body.h - formula - needs.scene_chrome(half) >= shortest_scene + 10;
  const bool elsewhere = needs.formula && !under_scene && formula_must_show(tab);
  if (elsewhere && body.h - formula < shortest_slider_pane)
    places.formula = ui::cut_bottom(body, std::min(needs.formula_now, body.h * 0.6), phone_gap);
  auto [left, right] = ui::split_columns(body, phone_gap, ui::at_least(0), ui::at_least(0));
  if (needs.formula && !places.formula && (under_scene || elsewhere)) {
    const double height = std::max(formula, std::min(needs.formula_now, formula + 30));
    places.formula = under_scene ? ui::cut_bottom(left, height, phone_gap)
                                 : ui::cut_top(right, height, phone_gap);
  }
  place_tab(places, right, tab, needs);
  places.scene = left;
  return places;
}

// Four tabs and then two icons. A rail that a notice has made too low has the icons beside it.
std::array<Rect, 6> tab_slots(const ui::Ui& ui, Rect& body) {
  constexpr double gap = phone_gap - 1;
  const ui::Need word = ui::at_least(ui::finger_size);
  const ui::Need icon = ui::exactly(ui::finger_size);
  const std::array needs = {word, word, word, word, icon, icon};
  std::array<Rect, 6> slots;
  if (is_upright(ui)) {
    ui::split(ui::cut_bottom(body, ui::finger_size, phone_gap), ui::Way::across, gap, needs, slots);
    return slots;
  }
  const bool squeezed = ui.height_lent() > 0 && body.h < 6 * ui::finger_size + 5 * gap;
  const std::size_t in_rail = squeezed ? 4 : 6;
  ui::split(ui::cut_right(body, rail_width, phone_gap), ui::Way::down, gap,
            std::span(needs).first(in_rail), std::span(slots).first(in_rail));
  if (in_rail < slots.size())
    ui::split(ui::cut_right(body, ui::finger_size, phone_gap), ui::Way::down, gap,
              std::array{word, word}, std::span(slots).last(2));
  return slots;
}

}  // namespace

bool run_tab_bar(ui::Ui& ui, Rect& body, const std::array<const char*, 4>& names, std::size_t& tab,
                 sim::Transport& play) {
  const std::array<Rect, 6> slots = tab_slots(ui, body);
  ui.zone = ui::Zone::top_bar;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const ui::Look look = tab == i ? ui::Look::selected : ui::Look::plain;
    if (ui::button(ui, names[i], slots[i], ui.tr(names[i]), look)) tab = i;
  }
  ui::pause_button(ui, play, slots[4]);
  return ui::icon_button(ui, "bar.fill", slots[5], ui::Icon::enlarge, "bar.fill_tip");
}

Places phone_places(const ui::Ui& ui, Rect body, Tab tab, const PaneNeeds& needs) {
  if (tab != Tab::code || needs.editor_now > 0)
    return is_upright(ui) ? upright_places(body, tab, needs) : sideways_places(body, tab, needs);
  // Code is read beside its lesson.
  Places places;
  if (is_upright(ui)) {
    const double code =
        needs.code(body.w, 0).whole + (needs.formula_has_links ? ui::finger_size + phone_gap : 0);
    std::tie(places.lesson, body) = std::tuple_cat(
        ui::split_rows(body, phone_gap, ui::at_least(body.h * 0.3), ui::Need{0, code + 2}));
  } else {
    places.lesson = ui::cut_left(body, std::round(body.w * 0.38), phone_gap);
  }
  place_code(places, body, needs);
  return places;
}

Places typing_places(const ui::Ui& ui, const PaneNeeds& needs) {
  Rect pane = ui.screen().grown(-2);
  Places places;
  const double spare = pane.h - std::max(needs.editor_now, shortest_reading);
  if (spare >= shortest_scene * 0.8) places.scene = ui::cut_top(pane, spare - phone_gap, phone_gap);
  (ui.typing_in().starts_with("type.") ? places.controls : places.code) = pane;
  return places;
}

}  // namespace shmup::app
