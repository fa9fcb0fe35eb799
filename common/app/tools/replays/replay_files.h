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
Message save_replay(const course::Study& study);

// The replay's chapter, ready to play it. Throws BadInput, with the cause in `language`.
Destination open_replay(const course::Catalog& catalog, const std::filesystem::path& path,
                        lesson::Language language);

class ReplayPicker {
 public:
  ReplayPicker();
  // Returns the file chosen, if one was.
  std::optional<std::filesystem::path> draw(ui::Ui& ui);
  bool closed() const { return closed_; }

 private:
  std::vector<std::filesystem::path> files_;  // newest first
  bool closed_ = false;
};

}  // namespace shmup::app
