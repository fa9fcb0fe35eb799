// A look into a paused game: line by line, from a shape, from a value, or at a fault.
#pragma once

#include <functional>
#include <optional>

#include "common/ui/studio/game_scene.h"

namespace shmup::app {

class Inquiry {
 public:
  explicit Inquiry(studio::GamePlay& play) : play_(&play) {}

  bool is_stepping() const { return line_.has_value(); }
  // Null too while the past is being played again, and where a tick is too long to reach the line.
  studio::GameWalk* walk();
  const ui::PickedShape* picked() const;
  bool is_searching() const { return picked_ && picked_->is_searching; }

  // From that line, if this tick runs it.
  void step_from(int line);
  void pick(std::size_t shape);
  void go_to_making();
  void go_to_fault();
  // False if no line is found.
  bool go_to_last_change(const cpp::Datum& datum);
  void stop();

  // It goes on at the same line, once the new code has caught up.
  void code_is_changing();
  // Call it on each frame.
  void follow_play();

 private:
  studio::GameWalk& open();
  void go_to(long long tick, std::function<void(studio::GameWalk&)> find_line);

  studio::GamePlay* play_;
  std::optional<int> line_;
  std::string counted_in_;  // the text that `line_` is of, if it has changed since
  std::function<void(studio::GameWalk&)> find_line_;  // once the play has reached its tick
  std::optional<studio::GameWalk> walk_;
  std::optional<ui::PickedShape> picked_;
  std::size_t led_to_ = 0;  // the walk's revision, when it was last led to a line
};

}  // namespace shmup::app
