#include "common/app/screens/chapter_layout.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/ui/panes/timeline_bar.h"
#include "common/ui/widgets.h"

namespace shmup::app {
namespace {

constexpr double gap = 10;

// How far the bar was moved across itself, by mouse or by arrow keys.
double splitter(ui::Ui& ui, const std::string& id, Rect bar) {
  const bool upright = bar.h > bar.w;
  const ui::Touch touch = ui.touch("splitter." + id, bar, ui::Reach::arrows);
  const Vec2 grip = upright ? Vec2{2, 28} : Vec2{28, 2};
  ui.paint.fill(Rect::around(bar.centre(), touch.lively() ? grip * 1.6 : grip),
                touch.lively() ? ui.theme.accent : ui.theme.line, 1);
  if (touch.hovered || touch.held) {
    ui.set_cursor(upright ? ui::Cursor::resize_x : ui::Cursor::resize_y);
  }
  Vec2 moved = touch.focused ? ui.take_arrows() * 16 : Vec2();
  if (touch.held) moved = ui.mouse() - bar.centre();
  return std::round(upright ? moved.x : moved.y);
}

// `usual` plus the learner's `extra`, within limits. A drag past them is forgotten.
double sized(double usual, double& extra, double least, double most) {
  const double size = std::round(std::max(least, std::min(usual + extra, most)));
  if (extra != 0) extra = size - usual;
  return size;
}

void place_scene(Places& places, Rect area) {
  const double bar = ui::timeline_bar_height(area.w);
  places.scene = {area.x, area.y, area.w, area.h - bar};
  places.timeline = {area.x, area.bottom() - bar, area.w, bar};
}

Rect body_of(Rect screen) {
  return {gap, top_bar_height, screen.w - 2 * gap, screen.h - top_bar_height - gap};
}

}  // namespace

Places fill_window(const ui::Ui& ui, double formula_height, bool inspecting) {
  Rect body = body_of(ui.screen());
  Places places;
  if (inspecting && body.w >= 1100 && body.h >= 600) {
    const Rect column = {body.right() - 560, body.y, 560, body.h};
    places.formula = Rect{column.x, column.y, column.w, 190};
    places.code =
        Rect{column.x, places.formula->bottom() + gap, column.w, std::round(body.h * 0.26)};
    places.controls = Rect::between({column.x, places.code->bottom() + gap}, column.bottom_right());
    body.w -= column.w + gap;
  } else if (inspecting || formula_height > 0) {
    const double height = std::round(inspecting ? 130 : formula_height);
    body.h -= height + gap;
    places.formula = Rect{body.x, body.bottom() + gap, body.w, height};
  }
  place_scene(places, body);
  return places;
}

Places present(const ui::Ui& ui, double formula_height) {
  constexpr double margin = 6;
  const Rect screen = ui.screen();
  Places places;
  places.scene = Rect::between({margin, presenter_bar_area(0).bottom() + 4},
                               screen.bottom_right() - Vec2{margin, margin});
  if (formula_height <= 0) return places;
  const double height = std::round(std::min(formula_height, places.scene.h * 0.45));
  places.scene.h -= height + margin;
  places.formula = Rect{margin, places.scene.bottom() + margin, places.scene.w, height};
  return places;
}

Rect presenter_bar_area(double right) {
  return {gap, 4, right - gap, 26};
}

Places ChapterLayout::arrange(ui::Ui& ui, double formula_height, double least_code_height) {
  const Rect screen = ui.screen();
  const Rect body = body_of(screen);
  return screen.w >= 1120 && screen.h >= 620
             ? side_by_side(ui, body, formula_height, least_code_height)
             : tabbed(ui, body, formula_height);
}

Places ChapterLayout::side_by_side(ui::Ui& ui, Rect body, double formula_height,
                                   double least_code_height) {
  ui.zone = ui::Zone::splitters;
  const double lesson = sized(std::min(body.w * 0.275, 560.0), lesson_extra_, 280, body.w - 680);
  const double controls =
      sized(std::min(body.w * 0.205, 460.0), controls_extra_, 240, body.w - lesson - 420);
  const Rect middle = {body.x + lesson + gap, body.y, body.w - lesson - controls - 2 * gap, body.h};
  const double usual_code = std::max(body.h * (body.h < 740 ? 0.235 : 0.26), least_code_height);
  const double code = sized(usual_code, code_extra_, 80, body.h - 320);
  const double formula = formula_height > 0 ? sized(std::min(formula_height, body.h * 0.3),
                                                    formula_extra_, 60, body.h - code - 200)
                                            : -gap;

  Places places;
  places.lesson = Rect{body.x, body.y, lesson, body.h};
  places.controls = Rect{middle.right() + gap, body.y, controls, body.h};
  places.code = Rect{middle.x, body.bottom() - code, middle.w, code};
  const double scene_bottom = places.code->y - formula - 2 * gap;
  place_scene(places, {middle.x, body.y, middle.w, scene_bottom - body.y});

  lesson_extra_ += splitter(ui, "lesson", {middle.x - gap, body.y, gap, body.h});
  controls_extra_ -= splitter(ui, "controls", {middle.right(), body.y, gap, body.h});
  // The formula keeps its height, so the bar under the scene trades room with the code.
  code_extra_ -= splitter(ui, "scene", {middle.x, scene_bottom, middle.w, gap});
  if (formula_height > 0) {
    places.formula = Rect{middle.x, scene_bottom + gap, middle.w, formula};
    const double moved = splitter(ui, "formula", {middle.x, places.code->y - gap, middle.w, gap});
    const double allowed = std::max(60 - formula, std::min(moved, code - 80));
    formula_extra_ += allowed;
    code_extra_ -= allowed;
  }
  return places;
}

Places ChapterLayout::tabbed(ui::Ui& ui, Rect body, double formula_height) {
  const double left = std::round(std::max(body.w * 0.42, 280.0));
  Rect right = {body.x + left + gap, body.y, body.w - left - gap, body.h};
  Places places;
  if (formula_height > 0 && body.h - formula_height >= 300) {
    right.h -= std::round(formula_height) + gap;
    places.formula = Rect{right.x, right.bottom() + gap, right.w, std::round(formula_height)};
  }
  place_scene(places, right);

  const bool formula_tab = formula_height > 0 && !places.formula;
  if (tab_ == Tab::formula && !formula_tab) tab_ = Tab::lesson;
  ui.zone = ui::Zone::top_bar;
  constexpr std::array<const char*, 4> names = {"tab.lesson", "tab.sliders", "tab.formula",
                                                "tab.code"};
  const double width = (left + 4) / (formula_tab ? 4 : 3);
  double x = body.x;
  for (const Tab tab : {Tab::lesson, Tab::sliders, Tab::formula, Tab::code}) {
    if (tab == Tab::formula && !formula_tab) continue;
    const char* name = names[static_cast<std::size_t>(tab)];
    if (ui::button(ui, name, {x, body.y, width - 4, 27}, ui.tr(name),
                   tab == tab_ ? ui::Look::selected : ui::Look::plain)) {
      tab_ = tab;
    }
    x += width;
  }
  const std::array<std::optional<Rect>*, 4> slots = {&places.lesson, &places.controls,
                                                     &places.formula, &places.code};
  *slots[static_cast<std::size_t>(tab_)] = Rect{body.x, body.y + 32, left, body.h - 32};
  return places;
}

}  // namespace shmup::app
