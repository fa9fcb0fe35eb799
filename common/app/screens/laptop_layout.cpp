#include "common/app/screens/laptop_layout.h"

#include <algorithm>
#include <cmath>

#include "common/ui/panes/timeline_bar.h"

namespace shmup::app {
namespace {

constexpr double smallest_scene = 200;  // with its timeline, however the splitters are dragged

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

// `planned` plus the learner's `extra`, within limits. A drag past them is forgotten.
double adjusted(double planned, double& extra, double least, double most) {
  if (extra == 0) return planned;
  extra = std::round(std::max(least, std::min(planned + extra, most))) - planned;
  return planned + extra;
}

}  // namespace

Places LaptopLayout::arrange(ui::Ui& ui, Rect body, const PaneNeeds& needs) {
  // A notice only borrows its room, from the scene.
  const Rect usual = {body.x, body.y, body.w, std::round(body.h + ui.height_lent())};
  const Occasion now = {usual,
                        ui.tr.language,
                        ui.by_finger(),
                        needs.formula != nullptr,
                        needs.editor_now > 0,
                        needs.editor_is_tall ? Emphasis::code : emphasis_};
  // A finger's first touch changes the wording, but must not move what it is touching.
  const bool held = ui.mouse_down() && now.body == planned_for_.body;
  if (!plan_ || (now != planned_for_ && !held)) {
    plan_ = best_plan(usual, needs, now.emphasis);
    planned_for_ = now;
  }
  plan_->code.opening = std::max(plan_->code.opening, std::min(needs.editor_now, body.h * 0.45));

  LaptopPlan plan = *plan_;
  if (plan.formula > 0)
    plan.formula = std::max(plan.formula, std::min(needs.formula_now, body.h * 0.75));
  plan = as_adjusted(body, plan);
  plan.scene = std::max(plan.scene - ui.height_lent(), smallest_scene);
  Places places = places_for(body, plan);
  run_splitters(ui, body, places);
  places.timeline = ui::cut_bottom(*places.scene, ui::timeline_bar_height(places.scene->w));
  return places;
}

void LaptopLayout::emphasise(Emphasis emphasis) {
  emphasis_ = emphasis;
  lesson_extra_ = controls_extra_ = code_extra_ = 0;
  plan_again();
}

LaptopPlan LaptopLayout::as_adjusted(Rect body, LaptopPlan plan) {
  const double code = places_for(body, plan).code->h;
  const double beside_lesson = plan.arrangement == Arrangement::two_rows ? 860 : 660;
  plan.lesson_width = adjusted(plan.lesson_width, lesson_extra_, 270, body.w - beside_lesson);
  plan.side_width =
      adjusted(plan.side_width, controls_extra_, 230, body.w - plan.lesson_width - 400);
  if (code_extra_ == 0) return plan;
  plan.code.opening = plan.code.whole =
      adjusted(code, code_extra_, 80, body.h - plan.formula - smallest_scene - 2 * pane_gap);
  plan.scene = smallest_scene;
  plan.lesson.opening = std::min(plan.lesson.opening, smallest_scene);
  return plan;
}

void LaptopLayout::run_splitters(ui::Ui& ui, Rect body, const Places& places) {
  ui.zone = ui::Zone::splitters;
  const Rect sliders = *places.controls;
  const Rect code = *places.code;
  lesson_extra_ += splitter(ui, "lesson", {places.lesson->right(), body.y, pane_gap, body.h});
  if (sliders.x > places.lesson->right() + 2 * pane_gap)
    controls_extra_ -=
        splitter(ui, "controls", {sliders.x - pane_gap, sliders.y, pane_gap, sliders.h});
  if (!tall_code())
    code_extra_ -= splitter(ui, "code", {code.x, code.y - pane_gap, code.w, pane_gap});
}

}  // namespace shmup::app
