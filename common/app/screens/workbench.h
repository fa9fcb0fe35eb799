// The code pane's place, and all that can stand in it: the listing, a task's box or file, the
// editor and the stepper.
#pragma once

#include <functional>
#include <optional>

#include "common/app/screens/places.h"
#include "common/ui/panes/code_pane.h"
#include "common/ui/workbench/edit_pane.h"
#include "common/ui/workbench/step_pane.h"
#include "common/ui/writing/write_pane.h"

namespace shmup::app {

class Workbench {
 public:
  enum class Mode { listing, box, file, editor, stepper };

  explicit Workbench(course::Study& study) : study_(study) {}

  // A classic bug's listing covers whatever is open, but can be stepped through.
  Mode mode() const;
  void close();
  void open_box(ui::Ui& ui, bool for_loop);
  void open_formula_box() { opened_ = study_.writable() ? Mode::box : Mode::listing; }
  // With no key, these two take the first of the step's functions.
  void open_editor(ui::Ui& ui, const std::string& key = "",
                   std::optional<std::pair<int, std::size_t>> caret = std::nullopt);
  void open_stepper(ui::Ui& ui, const std::string& key = "");
  // True once, after something has been opened that needs the pane in view.
  bool take_opening() { return std::exchange(has_opened_, false); }
  // Whether the step's formula is what is being written.
  bool shows_formula() const;
  std::function<void(ui::Ui&, course::Study&, Rect)> file_pane;

  // Fills in what concerns the code.
  void add_needs(ui::Ui& ui, const std::function<ui::Subject()>& subject, PaneNeeds& needs);
  bool hides_formula() const;

  // What may change the scene is drawn before it, and the listing after it.
  void draw_tool(ui::Ui& ui, const Places& places);
  // True if the learner asks for the other height.
  bool draw_listing(ui::Ui& ui, const ui::Subject& subject, Rect area, std::optional<bool> tall);

  const course::Stepper* stepper() const { return mode() == Mode::stepper ? &*stepper_ : nullptr; }
  ui::CodePane& code_pane() { return code_; }
  const ui::CodePane& code_pane() const { return code_; }

 private:
  void open(Mode mode);
  void draw_stepper(ui::Ui& ui, const Places& places);
  void draw_bar(ui::Ui& ui, Rect& area);
  const course::Editable& editable_for(const std::string& key) const;

  course::Study& study_;
  Mode opened_ = Mode::listing;
  bool has_opened_ = false;
  ui::CodePane code_;
  ui::WritePane write_;
  ui::EditPane edit_;
  ui::StepPane steps_;
  std::optional<course::Stepper> stepper_;
};

}  // namespace shmup::app
