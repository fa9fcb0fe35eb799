// What a chapter can do beyond being a scene with a lesson. The app asks these, and never asks
// which chapter it has.
#pragma once

#include <string>
#include <vector>

#include "common/sim/parameter.h"

namespace shmup::course {

struct Abilities {
  // The launcher's Play button opens its last step, and a plain `export` takes it.
  bool be_the_main_game = false;
  // Filling the window, it hides the panes, pauses when the focus goes, and is never left by a
  // stray key or a saved file.
  bool take_over = false;
  bool save_replays = false;
  // Every formula and loop that it accepts runs on the learner's version, on all its steps.
  bool run_own_parts = false;
  bool name_its_keys = false;  // so the app draws no key hint
  bool mark_ticks = false;     // set by ChapterBuilder::marks

  // Above 0 for a scene that shows the whole world, with a score display in it. Its picture then
  // keeps the world's shape, and the app's notes go in the margin that this leaves.
  double display_height = 0;
  // The reading that counts as a high score, if it keeps one.
  std::string high_score;
  // A condition over its readings that holds once a run is over. Keys that are still being
  // hammered then do not start the next.
  std::string run_is_over;
  // At Mark::new_run the timeline starts afresh with these, so that it holds exactly one run.
  std::vector<sim::Assignment> new_run;
  // Sliders with which a task skips ahead. An export takes them only from free play.
  std::vector<std::string> shortcuts;
};

}  // namespace shmup::course
