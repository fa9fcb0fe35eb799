// A timeline that is being played: what the transport controls and the stepper need of it.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <utility>

#include "common/sim/tick_clock.h"
#include "common/sim/timeline.h"

namespace shmup::sim {

class Transport {
 public:
  virtual ~Transport() = default;

  const Timeline& timeline() const { return timeline_; }
  const World& world() const { return timeline_.main().world(); }
  // It changes whenever a tick that has been played may come out another way.
  std::size_t revision() const { return revision_; }

  bool paused() const { return paused_; }
  void set_paused(bool paused) { paused_ = paused; }
  double speed() const { return speed_; }
  void set_speed(double speed) { speed_ = speed; }

  // Runs the ticks that `seconds` are worth, and returns how many. `go_on` is asked after each;
  // false drops the rest, so that a heavy scene slows down and does not freeze the window.
  int advance(double seconds, const std::function<Input()>& live,
              const std::function<bool()>& go_on = nullptr);
  // One tick: the learner's input if there is any, else what was recorded.
  virtual void step_forward(Input live = {}) = 0;
  virtual void seek(long long tick) = 0;
  // Finishes a long replay, over several frames if need be. True when the scene is up to date.
  virtual bool catch_up(const std::function<bool()>& out_of_time = nullptr) = 0;
  virtual void restart() = 0;
  // Whether a fault in the code keeps it from going on.
  virtual bool is_stopped() const = 0;

  // These are for a lesson's scene.
  virtual void touch() {}
  virtual bool marks_ticks() const { return false; }
  virtual bool offers_what_if() const { return false; }
  virtual void what_if() {}
  // The ghost is the run from before an edit, and not from before What if.
  virtual bool ghost_has_other_code() const { return false; }
  void drop_ghost() { timeline_.drop_ghost(); }

 protected:
  explicit Transport(std::unique_ptr<World> start) : timeline_(std::move(start)) {}
  Transport(Transport&&) = default;
  Transport& operator=(Transport&&) = default;

  Timeline timeline_;
  std::size_t revision_ = 0;
  bool paused_ = false;
  bool caught_up_ = true;

 private:
  TickClock clock_;
  double speed_ = 1;
};

}  // namespace shmup::sim
