// Saving and opening replays, and the dialog that lists them.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "common/app/shell/destination.h"
#include "common/course/study.h"
#include "common/ui/ui.h"

namespace shmup::app {

// Saves under a new name in the data folder's `replays`. Returns what to tell the learner.
Message save_replay(const course::Play& play);

// The replay's chapter, ready to play it. Both throw BadInput.
Destination to_watch(const course::Catalog& catalog, course::Replay replay);
Destination open_replay(const course::Catalog& catalog, const std::filesystem::path& path);

// The learner's last few runs are saved unasked, so that no key, reload or exit loses one.
class RecentRuns {
 public:
  // With no data folder it keeps nothing.
  explicit RecentRuns(std::filesystem::path data_folder) : data_folder_(std::move(data_folder)) {}
  // Until `next_run`, each call replaces what the last one kept. False if nothing was kept.
  bool keep(const course::Replay& run);
  void next_run() { file_.clear(); }

 private:
  std::filesystem::path data_folder_;
  std::filesystem::path file_;
};

class ReplayPicker {
 public:
  ReplayPicker();
  // Returns the file chosen, if one was.
  std::optional<std::filesystem::path> draw(ui::Ui& ui);
  bool closed() const { return closed_; }

 private:
  std::vector<std::filesystem::path> files_;  // the recent runs, then the saved; newest first
  std::size_t recent_count_ = 0;
  bool closed_ = false;
};

}  // namespace shmup::app
