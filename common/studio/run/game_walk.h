// Goes line by line through one tick of a game: its `update`, and then its `draw`.
#pragma once

#include "common/course/code/walk.h"
#include "common/studio/run/game_play.h"

namespace shmup::studio {

class GameWalk final : public course::Walk {
 public:
  // It pauses the game, at the first line of that tick. Make a new one when the code changes.
  GameWalk(GamePlay& play, long long tick);

  // To the last line that ran before a fault, or else to the first in the tick that is on `line`.
  void go_to_fault();
  void go_to_line(int line);
  void go_to_drawing(std::size_t position) { go_to(lines_in_tick() + position); }

  // In `update`, what `draw` would show now. In `draw` it is whole, and `drawn` of it are done.
  const Picture& picture() const { return picture_; }
  std::size_t drawn() const { return drawn_; }
  std::string code_of_function() const override;

 private:
  std::unique_ptr<sim::World> observed_tick(const sim::World& world, std::optional<Input> input,
                                            course::TaughtMoments::Visit visit) const override;
  std::unique_ptr<sim::World> observed_picture(course::TaughtMoments::Visit visit) const override;
  void trace_picture() override;
  void arrive_at_line() override;
  bool is_like(const course::TracedLine& line, const course::TracedLine& other) const override {
    return line.first_line == other.first_line;
  }
  bool picture_sees_the_state() const override { return true; }

  Picture picture_;
  std::size_t drawn_ = 0;
};

}  // namespace shmup::studio
