// One world played through recorded input, able to stand at any tick of it.
#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <vector>

#include "common/sim/world.h"

namespace shmup::sim {

// inputs[0] drives the update that follows tick `first`.
struct Recording {
  long long first = 0;
  std::deque<Input> inputs;

  long long end() const { return first + static_cast<long long>(inputs.size()); }
  Input at(long long tick) const { return inputs[static_cast<std::size_t>(tick - first)]; }
};

// A parameter change, applied once the world has reached `tick`.
struct Change {
  long long tick = 0;
  std::size_t parameter = 0;
  double value = 0;
};

enum class Setting {
  slide,  // put back within one tick, it leaves no trace
  pin,    // even the value that it has is set again, as a drag needs
};

struct Marked {
  long long tick = 0;
  Mark mark = Mark::none;
};

class Run {
 public:
  explicit Run(std::unique_ptr<World> start, long long tick = 0, std::deque<Change> changes = {});

  const World& world() const { return *world_; }
  // As it was a tick ago; null at the first.
  const World* previous_world() const { return previous_.get(); }
  long long tick() const { return tick_; }
  long long first_tick() const { return snapshots_.front().tick; }
  std::size_t snapshot_bytes() const { return snapshot_bytes_; }

  const World& first_world() const { return *snapshots_.front().world; }
  const std::deque<Change>& changes() const { return changes_; }
  // As far as the run has been played.
  const std::deque<Marked>& marks() const { return marks_; }

  // Readings are kept from history_start() to tick().
  long long history_start() const;
  double reading_at(long long tick, std::size_t index) const;

  // Moves towards `target`. False if `out_of_time` cut it short; call again to go on.
  bool seek(long long target, const Recording& recording, const std::function<bool()>& out_of_time);

  // Applies from the current tick, and replaces the same parameter's changes from there on.
  void change(std::size_t parameter, double value, Setting how);
  void forget_future();
  // Drops old snapshots until one covers `tick`, and the rest fit in `budget` bytes.
  void forget_past(long long tick, std::size_t budget);

  // A run of its own from the latest snapshot that is not after `tick`.
  Run branch_before(long long tick) const;
  // The same run under other code.
  Run with(const Overrides& overrides) const;
  // The same drags, with every slider at its present value from the start.
  Run with_present_values() const;

 private:
  // Taken before the changes at its tick.
  struct Snapshot {
    long long tick = 0;
    std::unique_ptr<const World> world;
  };

  void keep_snapshot();
  void drop_what_follows();
  void restore(const Snapshot& snapshot);
  void apply_changes();
  void redo_changes();
  void record_readings();
  std::size_t history_slot(long long tick) const;

  Pace pace_;
  std::unique_ptr<World> world_;
  std::unique_ptr<const World> unchanged_;  // before the changes at this tick, if there are any
  std::unique_ptr<const World> previous_;
  long long tick_ = 0;
  std::deque<Change> changes_;  // in tick order
  std::deque<Marked> marks_;
  std::deque<Snapshot> snapshots_;
  std::size_t snapshot_bytes_ = 0;
  std::vector<double> history_;  // a ring of one row per tick
  long long recorded_from_ = 0;
};

}  // namespace shmup::sim
