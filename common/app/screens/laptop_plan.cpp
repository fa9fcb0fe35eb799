#include "common/app/screens/laptop_plan.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "common/ui/panes/timeline_bar.h"

namespace shmup::app {
namespace {

using ui::exactly;
using ui::Need;

constexpr double shortest_sliders = 125;  // two of them
constexpr double widest_code = 610;       // a taught line has 64 letters, and then its value

// A formula and its scene share this much, whatever the code would like.
double scene_and_formula_height(Rect body) {
  return std::round(std::min(body.h * 0.77 - 21, body.h - 158));
}

// Ten lines on a screen of 650, and fourteen on one of 768.
double most_code_promised(Rect body) {
  return body.h * 0.61 - 148;
}

double usual_lesson_width(Rect body) {
  return std::min(body.w * 0.28, 560.0);
}

double usual_side_width(Rect body) {
  return std::clamp(body.w * 0.195, 240.0, 460.0);
}

// Measuring is slow, so each width is measured once, and wide ones are rounded down to a few.
template <class Height>
class Measured {
 public:
  Measured(std::function<Height(double)> measure, double grain)
      : measure_(std::move(measure)), grain_(grain) {}

  Height operator()(double width) {
    if (!measure_) return {};
    const double rounded =
        width < 10 * grain_ ? std::max(width, 150.0) : std::floor(width / grain_) * grain_;
    const auto [known, is_new] = known_.try_emplace(rounded);
    if (is_new) known->second = measure_(rounded);
    return known->second;
  }

 private:
  std::function<Height(double)> measure_;
  double grain_;
  std::map<double, Height> known_;
};

double lack(double height, double needed) {
  return std::max(0.0, needed - height);
}

// In units of one pixel of lesson that has to be scrolled to.
double cost_of(Rect body, const LaptopPlan& plan, double formula_width) {
  const Places places = places_for(body, plan);
  const Rect formula = places.formula.value_or(Rect());
  const double promises =
      2 * lack(places.scene->h, plan.scene) +
      lack(places.scene->w, (body.w + 2 * pane_gap) / 2 - 3) + 2 * lack(formula.h, plan.formula) +
      lack(places.code->h, plan.code.opening) + lack(places.lesson->h, plan.lesson.opening) / 4 +
      lack(places.controls->h, std::min(plan.controls.whole, shortest_sliders));

  const double scrolling = lack(places.lesson->h, plan.lesson.whole) +
                           std::min(lack(places.controls->h, plan.controls.whole), 400.0) +
                           0.4 * std::min(lack(places.code->h, plan.code.whole), 300.0);
  const double hidden_sliders =
      4 * lack(places.controls->h, std::min(plan.controls.opening, 300.0));
  const auto emptiness = [](Rect pane, double content) { return lack(content, pane.h * 0.52); };
  const double empty =
      emptiness(*places.lesson, plan.lesson.whole) + emptiness(*places.code, plan.code.whole) +
      emptiness(*places.controls, plan.controls.whole) + emptiness(formula, plan.formula);
  const double waste = empty <= 0 ? 0 : scrolling > 0 ? 1500 + 2 * empty : empty / 4;

  constexpr std::array<double, 7> strangeness = {0, 80, 40, 130, 140, 380, 0};
  const double cramping = 1.2 * plan.formula +
                          1.5 * std::min(lack(formula.w, formula_width), 250.0) +
                          lack(places.code->w, widest_code) +
                          lack(places.code->h, std::min(plan.code.whole, most_code_promised(body)));
  const double novelty = strangeness[static_cast<std::size_t>(plan.arrangement)] +
                         0.25 * std::abs(plan.lesson_width - usual_lesson_width(body)) +
                         0.25 * std::abs(plan.side_width - usual_side_width(body));
  return (promises > 0 ? 2000 : 0) + 40 * promises + scrolling + hidden_sliders + waste + cramping +
         novelty;
}

}  // namespace

Places places_for(Rect body, const LaptopPlan& plan) {
  const Need scene = {plan.scene / 2, plan.scene, 1};
  const Need formula = exactly(plan.formula);
  const Need code = {plan.code.opening, plan.code.whole};
  const Need sliders = {std::min(plan.controls.whole, shortest_sliders), plan.controls.whole};
  const Need strip = {
      std::max(plan.formula, sliders.least),
      std::max(plan.formula, plan.formula > 0 ? std::min(plan.controls.whole, 1.75 * plan.formula)
                                              : plan.controls.whole)};
  const auto rows = [](Rect area, auto... needs) {
    return ui::split_rows(area, pane_gap, needs...);
  };
  Places places;
  const auto beside_sliders = [&](Rect row) {
    places.controls = ui::cut_right(row, plan.side_width, pane_gap);
    return row;
  };
  const auto put_formula_under_sliders = [&] {
    std::tie(places.controls, places.formula) = std::tuple_cat(
        rows(*places.controls, Need{sliders.least, sliders.wanted, plan.controls.whole},
             Need{plan.formula, plan.formula, plan.formula}));
  };
  const auto fill_strip = [&](Rect row) {
    places.formula = beside_sliders(row);
    if (plan.formula <= 0) places.controls = row;
  };

  places.lesson = ui::cut_left(body, plan.lesson_width, pane_gap);
  switch (plan.arrangement) {
    case Arrangement::stack:
      std::tie(places.scene, places.formula, places.code) =
          std::tuple_cat(rows(beside_sliders(body), scene, formula, code));
      break;
    case Arrangement::formula_aside:
      std::tie(places.scene, places.code) = std::tuple_cat(rows(beside_sliders(body), scene, code));
      put_formula_under_sliders();
      break;
    case Arrangement::strip: {
      const auto [top, middle, bottom] = rows(body, scene, strip, code);
      places.scene = top;
      fill_strip(middle);
      places.code = bottom;
      break;
    }
    case Arrangement::two_rows: {
      auto [top, bottom] = rows(body, scene, Need{std::max(code.least, plan.formula), code.wanted});
      places.scene = beside_sliders(top);
      if (plan.formula > 0)
        places.formula = ui::cut_right(bottom, bottom.w - widest_code + 8, pane_gap);
      places.code = bottom;
      break;
    }
    case Arrangement::wide_code: {
      const auto [top, bottom] = rows(
          body, Need{std::max(scene.least, plan.formula + sliders.least), scene.wanted, 1}, code);
      places.scene = beside_sliders(top);
      put_formula_under_sliders();
      places.code = bottom;
      break;
    }
    case Arrangement::two_columns: {
      std::tie(places.lesson, places.code) = std::tuple_cat(
          rows(*places.lesson, Need{plan.lesson.opening, plan.lesson.whole, 1}, code));
      const auto [top, bottom] = rows(body, scene, strip);
      places.scene = top;
      fill_strip(bottom);
      break;
    }
    case Arrangement::tall_code:
      places.code = beside_sliders(body);
      // Under larger text the column has no room for all three.
      if (scene.wanted * 0.85 + formula.least + sliders.least + 2 * pane_gap > body.h) {
        if (plan.formula > 0) places.formula = ui::cut_bottom(*places.code, plan.formula, pane_gap);
        std::tie(places.scene, places.controls) =
            std::tuple_cat(rows(*places.controls, scene, sliders));
        break;
      }
      std::tie(places.scene, places.formula, places.controls) =
          std::tuple_cat(rows(*places.controls, scene, formula, sliders));
      break;
  }
  if (plan.formula <= 0) places.formula.reset();
  return places;
}

LaptopPlan best_plan(Rect body, const PaneNeeds& needs, Emphasis emphasis) {
  const bool tall_code = emphasis == Emphasis::code;
  Measured<ui::Heights> lesson(needs.lesson, 1);
  Measured<ui::Heights> code(
      [&](double width) { return needs.code(width, most_code_promised(body)); }, 50);
  Measured<double> formula(needs.formula, 60);
  Measured<ui::Heights> controls(needs.controls, 40);
  const auto plan_with = [&](Arrangement arrangement, double lesson_width, double side_width) {
    LaptopPlan plan = {.arrangement = arrangement,
                       .lesson_width = std::round(lesson_width),
                       .side_width = std::round(side_width),
                       .formula = needs.formula ? 1.0 : 0};
    const Places widths = places_for(body, plan);
    plan.controls = controls(widths.controls->w);
    plan.lesson = lesson(plan.lesson_width);
    plan.code = code(widths.code->w);
    plan.code.opening = std::max(plan.code.opening, needs.editor_now);
    if (widths.formula) plan.formula = formula(widths.formula->w);
    const double formula_share = needs.formula ? std::max(formula(body.w / 2) + 2, 100.0) : 0;
    plan.scene =
        tall_code
            ? std::max(widths.scene->w * 0.5, 225.0) + ui::timeline_bar_height(widths.scene->w)
            : std::max(scene_and_formula_height(body) - formula_share, body.h * 0.455);
    plan.scene += needs.scene_chrome(widths.scene->w);
    return plan;
  };
  if (tall_code) {
    const double lesson_width = std::max(body.w * 0.235, 270.0);
    const double code_width = std::min(body.w * 0.44, std::max(widest_code, body.w * 0.36));
    return plan_with(Arrangement::tall_code, lesson_width,
                     body.w - lesson_width - code_width - 2 * pane_gap);
  }

  if (emphasis == Emphasis::scene) {
    LaptopPlan plan =
        plan_with(Arrangement::stack, usual_lesson_width(body), usual_side_width(body));
    plan.code = {body.h / 4, body.h / 4};
    return plan;
  }

  std::optional<std::pair<double, LaptopPlan>> best;
  const auto consider = [&](Arrangement arrangement, double lesson_share) {
    for (const double side_share : {0.9, 1.0, 1.12, 1.26, 1.38}) {
      const LaptopPlan plan = plan_with(arrangement, usual_lesson_width(body) * lesson_share,
                                        usual_side_width(body) * side_share);
      const double cost = cost_of(body, plan, needs.formula ? needs.formula_easy_width() : 0);
      if (!best || cost < best->first) best = {cost, plan};
    }
  };
  for (const Arrangement arrangement :
       {Arrangement::stack, Arrangement::formula_aside, Arrangement::strip, Arrangement::two_rows,
        Arrangement::wide_code}) {
    for (const double lesson_share : {0.75, 0.84, 0.92, 1.0, 1.1, 1.3})
      consider(arrangement, lesson_share);
  }
  consider(Arrangement::two_columns, 1.75);
  return best->second;
}

}  // namespace shmup::app
