// A game's earlier versions, each compared with the text as it is now.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/studio/work/game_file.h"
#include "common/ui/panes/listing.h"

namespace shmup::app {

class HistoryDialog {
 public:
  struct Wish {
    bool close = false;
    std::optional<std::string> restore;
  };

  // Null for a game that has never been changed.
  explicit HistoryDialog(const studio::GameFile* file);

  Wish draw(ui::Ui& ui, const std::string& present);

 private:
  void choose(std::size_t index, const std::string& present);
  void draw_versions(ui::Ui& ui, Rect area, const std::string& present);

  std::vector<studio::PastVersion> versions_;
  std::optional<std::size_t> chosen_;
  std::string text_;
  std::string present_;
  std::vector<ui::CodeLine> lines_;  // they view those two
  int frames_to_scroll_ = 0;
};

}  // namespace shmup::app
