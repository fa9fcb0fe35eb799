// A game being played while its code changes. New code replays the same input up to the same tick.
#pragma once

#include <memory>
#include <optional>

#include "common/sim/script.h"
#include "common/sim/transport.h"
#include "common/studio/run/game_world.h"

namespace shmup::studio {

class GamePlay final : public sim::Transport {
 public:
  GamePlay(const Game& game, Formulas& formulas, std::string listened_to = "");

  // Code that does not compile leaves the last that did running. The work is left to `catch_up`.
  void use(const Game& game);
  // Of the last code that was given; or else the fault that has stopped its run or its picture.
  std::optional<Mistake> mistake() const;
  std::optional<Mistake> fault() const { return game_world().fault_with(picture_); }
  bool compiles() const { return !refusal_; }
  // False until some code has compiled.
  bool has_code() const { return build_ != nullptr; }
  const GameWorld& game_world() const { return GameWorld::of(world()); }

  // While it catches up, this is still the one from before.
  const Picture& picture() const { return picture_; }
  // What this tick looked like before the code was changed while paused.
  const Picture* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
  bool is_up_to_date() const { return caught_up_; }

  // Starts again, on its way to that tick with these keys.
  void perform(const sim::Script& script, long long tick);
  // The same, with the rest of the keys ahead of it until someone takes over.
  void demonstrate(const sim::Script& script, long long tick);

  void step_forward(Input live = {}) override;
  void seek(long long tick) override;
  bool catch_up(const std::function<bool()>& out_of_time = nullptr) override;
  void restart() override;
  bool is_stopped() const override { return game_world().fault_with(picture_).has_value(); }

 private:
  void replay(sim::Recording recording, long long tick);

  Formulas* formulas_;
  std::string listened_to_;
  std::shared_ptr<const Build> build_;
  std::optional<Mistake> refusal_;
  Picture picture_;
  std::optional<Picture> ghost_;
  std::optional<std::pair<std::size_t, long long>> pictured_;  // its revision and its tick
};

}  // namespace shmup::studio
