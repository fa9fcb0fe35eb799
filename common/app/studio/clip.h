// Films some ticks of a game as a GIF, a few pictures at a time.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "common/sprites/formats/gif_writer.h"
#include "common/studio/run/game_play.h"
#include "common/ui/ui.h"

namespace shmup::app {

class Clip {
 public:
  // It plays `inputs` from `start`, and films all but the first `skipped`.
  Clip(studio::GameWorld start, std::vector<Input> inputs, std::size_t skipped);
  // Up to the present tick. Throws BadInput if nothing has been played.
  static Clip of_last_seconds(const studio::GamePlay& play);

  // Call it between frames. True when it is whole. Throws BadInput if the graphics card refuses.
  bool film(ui::Ui& ui, const std::function<bool()>& out_of_time);
  std::size_t percent_done() const {
    return 100 * played_ / std::max<std::size_t>(1, inputs_.size());
  }
  std::string take_gif() { return gif_.finish(); }
  // Of the last tick that was filmed, where one ends it.
  const std::optional<studio::Mistake>& fault() const { return fault_; }

 private:
  studio::GameWorld world_;
  std::vector<Input> inputs_;
  std::size_t skipped_;
  std::size_t played_ = 0;
  std::optional<studio::Mistake> fault_;
  sprites::GifWriter gif_;
};

}  // namespace shmup::app
