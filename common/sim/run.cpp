#include "common/sim/run.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace shmup::sim {
namespace {

template <class Items>
auto first_after(Items& items, long long tick) {
  return std::partition_point(items.begin(), items.end(),
                              [tick](const auto& item) { return item.tick <= tick; });
}

}  // namespace

Run::Run(std::unique_ptr<World> start, long long tick, std::deque<Change> changes)
    : pace_(start->pace()), world_(std::move(start)), tick_(tick), changes_(std::move(changes)) {
  history_.resize(static_cast<std::size_t>(pace_.plotted_ticks + 1) * world_->reading_count());
  keep_snapshot();
  restore(snapshots_.front());
}

long long Run::history_start() const {
  // Part-way through a long seek, there is only the present.
  return std::min(tick_, std::max(recorded_from_, tick_ - pace_.plotted_ticks));
}

double Run::reading_at(long long tick, std::size_t index) const {
  return history_[history_slot(tick) + index];
}

bool Run::seek(long long target, const Recording& recording,
               const std::function<bool()>& out_of_time) {
  // Starting early refills the plots.
  const long long early = std::max(first_tick(), target - pace_.plotted_ticks);
  // Even with no plots, the last tick is played, for the world before it.
  const Snapshot& nearest =
      *std::prev(first_after(snapshots_, std::max(first_tick(), std::min(early, target - 1))));
  if (target < tick_ || nearest.tick > tick_ || history_start() > early) restore(nearest);

  while (tick_ < target) {
    previous_ = tick_ + 1 == target ? world_->clone() : nullptr;
    world_->update(recording.at(tick_));
    ++tick_;
    const Mark mark = world_->mark();
    if (mark != Mark::none && (marks_.empty() || marks_.back().tick < tick_))
      marks_.push_back({tick_, mark});
    if (tick_ >= snapshots_.back().tick + pace_.snapshot_every) keep_snapshot();
    apply_changes();
    if (tick_ <= early) recorded_from_ = early;
    if (tick_ >= early) record_readings();
    if (tick_ < target && out_of_time && out_of_time()) {
      record_readings();
      return false;
    }
  }
  return true;
}

void Run::change(std::size_t parameter, double value, Setting how) {
  world_->parameters().at(parameter).check(value);
  const auto same = [&](const Change& other) { return other.parameter == parameter; };
  const bool again =
      std::any_of(first_after(changes_, tick_ - 1), first_after(changes_, tick_), same);
  changes_.erase(std::remove_if(first_after(changes_, tick_ - 1), changes_.end(), same),
                 changes_.end());
  if (again) redo_changes();
  const bool put_back = again && how == Setting::slide && world_->value(parameter) == value;
  if (!put_back) {
    if (!unchanged_) unchanged_ = world_->clone();
    world_->set(parameter, value);
    changes_.insert(first_after(changes_, tick_), {tick_, parameter, value});
  }
  record_readings();
  drop_what_follows();
}

void Run::forget_future() {
  changes_.erase(first_after(changes_, tick_), changes_.end());
  drop_what_follows();
}

void Run::forget_past(long long tick, std::size_t budget) {
  while (snapshots_.size() > 1 && snapshots_[1].tick <= tick_ &&
         (snapshots_[1].tick <= tick || snapshot_bytes_ > budget)) {
    snapshot_bytes_ -= snapshots_.front().world->size_in_bytes();
    snapshots_.pop_front();
  }
  changes_.erase(changes_.begin(), first_after(changes_, first_tick() - 1));
  marks_.erase(marks_.begin(), first_after(marks_, first_tick() - 1));
}

Run Run::branch_before(long long tick) const {
  const Snapshot& nearest = *std::prev(first_after(snapshots_, tick));
  return Run(nearest.world->clone(), nearest.tick,
             {first_after(changes_, nearest.tick - 1), changes_.end()});
}

Run Run::with(const Overrides& overrides) const {
  std::unique_ptr<World> start = snapshots_.front().world->clone();
  start->use(overrides);
  if (first_tick() == 0) start->restart();
  return Run(std::move(start), first_tick(), changes_);
}

Run Run::with_present_values() const {
  const Parameters& parameters = world_->parameters();
  const auto is_drag = [&](std::size_t i) { return parameters[i].control == Control::handle; };

  std::unique_ptr<World> start = snapshots_.front().world->clone();
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (!is_drag(i) && start->value(i) != world_->value(i)) start->set(i, world_->value(i));
  }
  if (first_tick() == 0) start->restart();

  std::deque<Change> drags;
  std::copy_if(changes_.begin(), changes_.end(), std::back_inserter(drags),
               [&](const Change& change) { return is_drag(change.parameter); });
  return Run(std::move(start), first_tick(), std::move(drags));
}

void Run::keep_snapshot() {
  snapshots_.push_back({tick_, world_->clone()});
  snapshot_bytes_ += snapshots_.back().world->size_in_bytes();
}

void Run::drop_what_follows() {
  marks_.erase(first_after(marks_, tick_), marks_.end());
  while (snapshots_.back().tick > tick_) {
    snapshot_bytes_ -= snapshots_.back().world->size_in_bytes();
    snapshots_.pop_back();
  }
}

void Run::restore(const Snapshot& snapshot) {
  world_ = snapshot.world->clone();
  previous_.reset();
  tick_ = snapshot.tick;
  recorded_from_ = tick_;
  apply_changes();
  record_readings();
}

void Run::apply_changes() {
  unchanged_.reset();
  for (auto change = first_after(changes_, tick_ - 1);
       change != changes_.end() && change->tick == tick_; ++change) {
    if (!unchanged_) unchanged_ = world_->clone();
    world_->set(change->parameter, change->value);
  }
}

// Setting a value may do more than store it, so the old value cannot simply be set again.
void Run::redo_changes() {
  world_ = unchanged_->clone();
  apply_changes();
}

void Run::record_readings() {
  const std::size_t slot = history_slot(tick_);
  const std::size_t count = world_->reading_count();
  for (std::size_t i = 0; i < count; ++i) history_[slot + i] = world_->reading(i);
}

std::size_t Run::history_slot(long long tick) const {
  return static_cast<std::size_t>(tick % (pace_.plotted_ticks + 1)) * world_->reading_count();
}

}  // namespace shmup::sim
