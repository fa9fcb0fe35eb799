// Every pane at once: a step's plan, and the splitters with which the learner overrules it.
#pragma once

#include <optional>

#include "common/app/screens/laptop_plan.h"
#include "common/ui/ui.h"

namespace shmup::app {

class LaptopLayout {
 public:
  // A plan is kept until `plan_again`, or until the screen or the language changes.
  Places arrange(ui::Ui& ui, Rect body, const PaneNeeds& needs);
  void plan_again() { plan_.reset(); }

  bool tall_code() const { return emphasis_ == Emphasis::code; }
  void toggle_tall_code() { emphasise(tall_code() ? Emphasis::none : Emphasis::code); }
  void emphasise(Emphasis emphasis);

 private:
  struct Occasion {
    Rect body;
    lesson::Language language;
    bool by_finger = false;
    bool has_formula = false;
    bool editing = false;
    Emphasis emphasis = Emphasis::none;
    bool operator==(const Occasion&) const = default;
  };

  LaptopPlan as_adjusted(Rect body, LaptopPlan plan);
  void run_splitters(ui::Ui& ui, Rect body, const Places& places);

  std::optional<LaptopPlan> plan_;
  Occasion planned_for_;
  Emphasis emphasis_ = Emphasis::none;
  // How far the learner has moved each splitter.
  double lesson_extra_ = 0;
  double controls_extra_ = 0;
  double code_extra_ = 0;
};

}  // namespace shmup::app
