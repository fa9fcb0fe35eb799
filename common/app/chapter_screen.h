// One step of a chapter: lesson, scene, sliders, formula and code.
#pragma once

#include <optional>

#include "common/app/chapter_layout.h"
#include "common/app/player_input.h"
#include "common/course/study.h"
#include "common/ui/panes/code_pane.h"
#include "common/ui/panes/controls_pane.h"
#include "common/ui/panes/formula_pane.h"
#include "common/ui/panes/lesson_pane.h"
#include "common/ui/panes/scene_pane.h"
#include "common/ui/panes/write_pane.h"

namespace shmup::app {

// Where to go next. With no chapter, that is the launcher.
struct Destination {
  const course::Chapter* chapter = nullptr;
  std::size_t step = 0;  // one past the last means the next chapter
  std::vector<sim::Assignment> changes;
};

class ChapterScreen {
 public:
  // The layout outlives the step, so that the splitters stay put.
  ChapterScreen(const Destination& where, progress::Progress& progress, ChapterLayout& layout);

  // `top_bar` is the part of it that the app's own buttons leave free.
  std::optional<Destination> frame(ui::Ui& ui, const platform::Events& events, double seconds,
                                   Rect top_bar);

  course::Study& study() { return study_; }
  const Places& places() const { return places_; }
  bool moving() const { return !study_.play().paused() || replaying_; }
  void open_formula_box() { writing_ = study_.writable(); }

 private:
  std::optional<Destination> draw_top_bar(ui::Ui& ui, Rect area);
  std::optional<Destination> draw_panes(ui::Ui& ui);
  void simulate(ui::Ui& ui, const platform::Events& events, double seconds);
  void catch_up();
  Destination step(std::size_t index) const { return {&study_.chapter(), index}; }

  course::Study study_;
  ChapterLayout& layout_;
  Places places_;
  PlayerInput player_;
  ui::LessonPane lesson_;
  ui::ScenePane scene_;
  ui::ControlsPane controls_;
  ui::FormulaPane formula_;
  ui::CodePane code_;
  ui::WritePane write_;
  bool writing_ = false;
  bool replaying_ = false;
};

}  // namespace shmup::app
