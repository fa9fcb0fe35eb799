#include "common/workbook/build/trial.h"

#include <algorithm>

#include "common/workbook/build/paths.h"

namespace shmup::workbook {
namespace {

// The keys wait, so that all three runs have the same things to begin with.
const std::array<Keys, 3>& probes_for_the_ship() {
  static const std::array<Keys, 3> probes = {Keys{sim::parse_script("until:16")},
                                             Keys{sim::parse_script("right:2-16 down:2-16 until:16")},
                                             Keys{sim::parse_script("left:2-16 up:2-16 until:16")}};
  return probes;
}

// Of what the keys move, a helper also moves by itself, and a flame is smaller.
std::optional<Thing> ship_among(const std::vector<Sightings>& probes) {
  std::optional<Thing> ship;
  std::pair<double, double> best;
  const std::vector<Thing>& idle = probes[0].things;
  for (std::size_t i = 0; i < idle.size() && idle[i].born <= 2; ++i) {
    const double steered = std::max(length_of(probes[1].things.at(i).last.at - idle[i].last.at),
                                    length_of(probes[2].things.at(i).last.at - idle[i].last.at));
    const std::pair score(-std::round(length_of_path(idle[i]) / 4), idle[i].first.size);
    if (steered < 1 || idle[i].is_beam() || (ship && score <= best)) continue;
    ship = idle[i];
    best = score;
  }
  return ship;
}

sim::Script script_of(const Sightings& seen) {
  sim::Script script;
  for (bool Input::*const key : {&Input::left, &Input::right, &Input::up, &Input::down, &Input::fire}) {
    for (long long tick = 1; tick <= seen.last_tick(); ++tick) {
      if (!(seen.ticks[static_cast<std::size_t>(tick)].input.*key)) continue;
      const bool goes_on = !script.holds.empty() && script.holds.back().action == key && script.holds.back().to == tick - 1;
      if (!goes_on) script.holds.push_back({key, tick - 1});
      script.holds.back().to = tick;
    }
  }
  script.until = seen.last_tick();
  return script;
}

}  // namespace

bool TrialResult::passed() const {
  return !fault && !checks.empty() &&
         std::all_of(checks.begin(), checks.end(), [](const CheckResult& check) { return check.passed; });
}

Trial::Trial(const BuildGoal& goal, std::shared_ptr<const studio::Build> build)
    : goal_(&goal), build_(std::move(build)) {
  begin_run();
}

const Keys& Trial::keys() const {
  const auto& probes = probes_for_the_ship();
  return run_ < probes.size() ? probes[run_] : goal_->runs[run_ - probes.size()];
}

void Trial::begin_run() {
  tracker_ = Tracker(ship_);
  world_.emplace(build_);
  look({});
}

void Trial::look(Input input) {
  const studio::GameWorld& world = world_.value();
  const studio::Picture picture = world.draw();
  tracker_.see(picture, input, world.tick() > 0 ? world.sounds() : sound::Cues());
  result_.fault = world.fault() ? world.fault() : picture.fault;
  if (!result_.fault) return;
  note_failing_keys();
  world_.reset();
}

void Trial::note_failing_keys() {
  if (result_.failing_keys.until == 0) result_.failing_keys = script_of(tracker_.sightings());
}

void Trial::end_run() {
  const std::size_t probe_count = probes_for_the_ship().size();
  if (run_ < probe_count) {
    probes_.push_back(tracker_.sightings());
    if (probes_.size() == probe_count) ship_ = ship_among(probes_);
  } else {
    const RunFacts facts = facts_of(tracker_.sightings());
    for (const Check& check : goal_->checks) {
      if (check.run != run_ - probe_count) continue;
      if (!result_.checks.emplace_back(apply_check(check, facts)).passed) note_failing_keys();
    }
  }
  world_.reset();
  if (++run_ < probe_count + goal_->runs.size()) begin_run();
}

bool Trial::go_on(const std::function<bool()>& out_of_time) {
  while (world_ && !(out_of_time && out_of_time())) {
    const Keys& now = keys();
    if (world_->tick() >= now.script.until) {
      end_run();
      continue;
    }
    const Input input = now.pilot == Pilot::none ? now.script.input_at(world_->tick()) : steer(now.pilot, tracker_);
    world_->update(input);
    look(input);
  }
  return is_over();
}

std::vector<course::Remark> remarks_on(const TrialResult& result, const lesson::Task& task,
                                       const lesson::Translator& tr) {
  using Mark = course::Remark::Mark;
  std::vector<course::Remark> remarks;
  std::optional<std::size_t> told;
  for (std::size_t i = 0; i < result.checks.size(); ++i) {
    if (!result.checks[i].seen.empty() && (!told || result.checks[*told].passed)) told = i;
  }
  for (std::size_t i = 0; i < task.choices.size(); ++i) {
    const bool is_met = i < result.checks.size() && result.checks[i].passed;
    remarks.push_back({is_met ? Mark::met : Mark::awaited, task.choices[i]});
    if (told == i) remarks.push_back({Mark::detail, {{tr(sentence_of(result.checks[i].seen))}}});
  }
  if (result.fault) remarks.push_back({Mark::missed, {{tr(result.fault->described())}}});
  return remarks;
}

}  // namespace shmup::workbook
