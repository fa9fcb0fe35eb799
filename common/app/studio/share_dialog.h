// The ways to take a game out of the Studio.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "common/app/dialogs/file_saver.h"
#include "common/app/studio/clip.h"
#include "common/app/studio/open_game.h"

namespace shmup::app {

class ShareDialog {
 public:
  // False once it is closed.
  bool draw(ui::Ui& ui, const OpenGame& open, const studio::GamePlay& play);
  // Runs between frames, where a clip is filmed. True asks for a frame.
  bool keep(ui::Ui& ui);

 private:
  // Its strings are share.<key> and share.<key>.about. `act` may throw BadInput.
  struct Offer {
    std::string key;
    std::function<void()> act;
  };

  std::vector<Offer> offers(ui::Ui& ui, const studio::Game& game, const studio::GamePlay& play);

  FileSaver saver_;
  std::optional<Clip> clip_;
  std::string clip_name_;
};

}  // namespace shmup::app
