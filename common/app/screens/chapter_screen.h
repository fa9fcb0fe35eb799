// One step of a chapter: lesson, scene, sliders, formula and code.
#pragma once

#include <optional>

#include "common/app/screens/chapter_layout.h"
#include "common/app/screens/player_input.h"
#include "common/app/screens/run_guard.h"
#include "common/app/screens/workbench.h"
#include "common/app/shell/destination.h"
#include "common/app/tools/replays/replay_files.h"
#include "common/course/study.h"
#include "common/progress/store.h"
#include "common/ui/panes/controls_pane.h"
#include "common/ui/panes/formula_pane.h"
#include "common/ui/panes/lesson_pane.h"
#include "common/ui/panes/scene_pane.h"
#include "common/workbook/workbook.h"

namespace shmup::app {

class ChapterScreen {
 public:
  // The layout outlives the step, so that the splitters stay put.
  ChapterScreen(const course::Catalog& catalog, const Destination& where, progress::Store& store,
                ChapterLayout& layout);
  ~ChapterScreen() { keep_run(); }
  ChapterScreen(const ChapterScreen&) = delete;

  // `top_bar` is the part of it that the app's own buttons leave free.
  std::optional<Destination> frame(ui::Ui& ui, const platform::Events& events, double seconds,
                                   Rect top_bar, const char* way_out);

  course::Study& study() { return study_; }
  const Places& places() const { return places_; }
  const ui::LessonPane& lesson_pane() const { return lesson_; }
  const ui::ScenePane& scene_pane() const { return scene_; }
  const ui::CodePane& code_pane() const { return bench_.code_pane(); }
  Workbench& bench() { return bench_; }
  // What each pane would like, for the layout and for its tests.
  PaneNeeds needs(ui::Ui& ui);
  void show_tab(Tab tab) { layout_.tab = tab; }
  bool filled() const { return filled_; }
  bool taken_over() const { return filled_ && study_.chapter().can.take_over; }
  // A game that the learner has played, and that is not over.
  bool in_mid_run() const;
  void keep_run() { guard_.keep_run(study_.play()); }
  bool covered() const { return code_pane().whole_file_open() || picker_; }
  bool moving() const { return (!study_.play().paused() && !covered()) || replaying_; }
  void open_formula_box() { bench_.open_formula_box(); }
  // Shows an exercise's file in the code pane's place, and its counterexample in the scene.
  void open_file(const std::string& id);
  void keep_replay(ui::Ui& ui);
  void pick_replay() { picker_.emplace(); }
  // A replay file that the learner has picked, once.
  std::optional<std::filesystem::path> take_picked_replay() { return std::exchange(picked_, {}); }

 private:
  std::optional<Destination> run_top_bar(ui::Ui& ui, Rect area, const char* way_out);
  void arrange(ui::Ui& ui);
  ui::Subject subject() const;
  void draw_formula(ui::Ui& ui, const ui::Subject& subject);
  void pause_at_a_slip(ui::Ui& ui);
  void simulate(ui::Ui& ui, const platform::Events& events, double seconds);
  void catch_up();
  void note_place();
  std::optional<Destination> draw_panes(ui::Ui& ui);
  std::optional<Destination> follow_keys(ui::Ui& ui) const;
  void draw_dialog(ui::Ui& ui);
  Destination step(course::StepAt at) const;
  std::optional<Destination> step_asked_for(bool back, bool next) const;

  std::shared_ptr<const workbook::Workbook> worksheet_;
  course::Study study_;
  ChapterLayout& layout_;
  Places places_;
  PlayerInput player_;
  RunGuard guard_;
  ui::LessonPane lesson_;
  ui::ScenePane scene_;
  ui::ControlsPane controls_;
  ui::FormulaPane formula_;
  Workbench bench_{study_};
  std::optional<ReplayPicker> picker_;
  std::optional<std::filesystem::path> picked_;
  long long ticks_to_arrive_;  // a shared scene is played on to its moment
  bool filled_;
  bool detour_;
  bool place_noted_ = false;
  bool replaying_ = false;
};

}  // namespace shmup::app
