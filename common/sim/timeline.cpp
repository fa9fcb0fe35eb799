#include "common/sim/timeline.h"

#include <algorithm>
#include <utility>

namespace shmup::sim {

long long Timeline::first_tick() const {
  return std::max(
      {main_.first_tick(), ghost_ ? ghost_->first_tick() : 0, twin_ ? twin_->first_tick() : 0});
}

long long Timeline::tick_reached() const {
  return std::min(
      {tick_, main_.tick(), ghost_ ? ghost_->tick() : tick_, twin_ ? twin_->tick() : tick_});
}

bool Timeline::search_back(const Run& of, long long tick, const Visit& visit) const {
  if (tick == of.tick() && tick > first_tick() && of.previous_world() != nullptr &&
      visit(tick--, *of.previous_world(), of.world()))
    return true;
  while (tick > first_tick()) {
    Run run = of.branch_before(tick - 1);
    std::vector<std::unique_ptr<World>> worlds;
    for (long long next = run.tick(); next <= tick; ++next) {
      run.seek(next, recording_, nullptr);
      worlds.push_back(run.world().clone());
    }
    for (; worlds.size() > 1 && tick > first_tick(); worlds.pop_back(), --tick) {
      if (visit(tick, *worlds[worlds.size() - 2], *worlds.back())) return true;
    }
  }
  return false;
}

void Timeline::record(Input input) {
  catch_up();
  if (tick_ < last_tick()) {
    recording_.inputs.resize(static_cast<std::size_t>(tick_ - recording_.first));
    for (Run* run : runs()) run->forget_future();
  }
  recording_.inputs.push_back(input);
  ++tick_;
  catch_up();
}

void Timeline::set(std::size_t parameter, double value, Setting how) {
  catch_up();
  main_.change(parameter, value, how);
  if (twin_) twin_->change(parameter, value, how);
}

void Timeline::seek(long long tick) {
  tick_ = std::clamp(tick, first_tick(), last_tick());
}

void Timeline::what_if() {
  catch_up();
  Run changed = main_.with_present_values();
  ghost_ = std::move(main_);
  main_ = std::move(changed);
  compare_with(twin_overrides_);
  seek(0);
}

void Timeline::use(const Overrides& overrides, bool leaves_ghost) {
  Run changed = main_.with(overrides);
  if (leaves_ghost) ghost_ = std::move(main_);
  main_ = std::move(changed);
}

void Timeline::compare_with(const std::optional<Overrides>& overrides) {
  twin_overrides_ = overrides;
  twin_.reset();
  if (twin_overrides_) twin_ = main_.with(*twin_overrides_);
}

bool Timeline::catch_up(const std::function<bool()>& out_of_time) {
  bool arrived = true;
  std::vector<Run*> all = runs();
  // The first gets nearly all of the time, so the one that lags goes first.
  std::sort(all.begin(), all.end(),
            [](const Run* a, const Run* b) { return a->tick() < b->tick(); });
  for (Run* run : all) arrived = run->seek(tick_, recording_, out_of_time) && arrived;
  forget_past();
  return arrived;
}

std::vector<Run*> Timeline::runs() {
  std::vector<Run*> all = {&main_};
  if (ghost_) all.push_back(&*ghost_);
  if (twin_) all.push_back(&*twin_);
  return all;
}

void Timeline::forget_past() {
  const std::vector<Run*> all = runs();
  long long needed_from = tick_;
  for (Run* run : all) {
    run->forget_past(last_tick() - history_ticks, snapshot_budget / all.size());
    needed_from = std::min(needed_from, run->first_tick());
  }
  for (; recording_.first < needed_from; ++recording_.first) recording_.inputs.pop_front();
  // A run that was still on its way back may have let go of the chosen tick.
  tick_ = std::max(tick_, first_tick());
}

}  // namespace shmup::sim
