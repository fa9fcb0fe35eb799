// The last ten minutes of play: recorded input, and the runs that share it.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "common/math/world.h"
#include "common/sim/run.h"

namespace shmup::sim {

constexpr long long history_ticks = 10LL * 60 * ticks_per_second;
// The timeline lets go of its start a little after that.
constexpr long long longest_recording = history_ticks + 600;
// Large states get a shorter history, so that all snapshots fit in this.
constexpr std::size_t snapshot_budget = std::size_t{160} << 20U;

class Timeline {
 public:
  explicit Timeline(std::unique_ptr<World> start) : main_(std::move(start)) {}
  // A past that was recorded elsewhere. None of it is played until `catch_up`.
  Timeline(Recording recording, Run main, std::optional<Run> ghost)
      : recording_(std::move(recording)), main_(std::move(main)), ghost_(std::move(ghost)) {}

  const Run& main() const { return main_; }
  // The run from before What if, or from before an edit.
  const Run* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
  // The same run with a classic bug.
  const Run* twin() const { return twin_ ? &*twin_ : nullptr; }
  const Recording& recording() const { return recording_; }

  long long tick() const { return tick_; }
  // Less than `tick` until it has caught up.
  long long tick_reached() const;
  long long first_tick() const;
  long long last_tick() const { return recording_.end(); }

  // From `tick` back, gives `visit` one of its runs' worlds before and after each tick, until it
  // says that it has found what it wants. The past can only be played forwards, so this is not
  // cheap.
  using Visit = std::function<bool(long long tick, const World& before, const World& after)>;
  bool search_back(const Run& of, long long tick, const Visit& visit) const;

  // One tick with new input. In the past, this replaces what came after.
  void record(Input input);
  // Applies from the current tick. Throws BadInput if the value is refused.
  void set(std::size_t parameter, double value, Setting how = Setting::pin);

  // These only choose a tick; `catch_up` does the work, so that it can be spread over frames.
  void seek(long long tick);
  void what_if();
  void use(const Overrides& overrides, bool leaves_ghost = false);
  void compare_with(const std::optional<Overrides>& overrides);
  bool catch_up(const std::function<bool()>& out_of_time = nullptr);

  void drop_ghost() { ghost_.reset(); }

 private:
  std::vector<Run*> runs();
  void forget_past();

  Recording recording_;
  long long tick_ = 0;
  Run main_;
  std::optional<Run> ghost_;
  std::optional<Run> twin_;
  std::optional<Overrides> twin_overrides_;
};

}  // namespace shmup::sim
