// Keeps a game's run from being lost to a key that is still down, a restart or an exit.
#pragma once

#include "common/app/tools/replays/replay_files.h"

namespace shmup::app {

class RunGuard {
 public:
  explicit RunGuard(const std::filesystem::path& data_folder) : recent_(data_folder) {}

  // False while the keys are still those of a run that has ended or been wound back.
  bool lets_through(const course::Study& study, Input input, double now);
  // Call it after each frame's changes. True when a run that was not over has been given up.
  bool follow(course::Study& study);
  void keep_run(const course::Play& play);

 private:
  RecentRuns recent_;
  std::optional<double> keys_last_down_;  // while they are held back
  double rest_needed_ = 0;
  long long last_tick_ = 0;
  bool was_over_ = false;
  bool has_ended_ = false;
  bool was_resting_ = true;
};

}  // namespace shmup::app
