#include "common/workbook/build/trial.h"

#include <algorithm>

#include "common/text/text.h"
#include "common/workbook/build/paths.h"

namespace shmup::workbook {
namespace {

const std::array<Keys, 3>& probes_for_the_ship() {
  static const std::array<Keys, 3> probes = {
      Keys{sim::parse_script("until:32")}, Keys{sim::parse_script("right:2-32 down:2-32 until:32")},
      Keys{sim::parse_script("left:2-32 up:2-32 until:32")}};
  return probes;
}

// Ticks that pass unwatched, the first with fire held: none, a title screen's, and a countdown's.
constexpr std::array lead_ins = {0, 3, 200};

bool ends_alike_in(const Sightings& other, const Thing& thing) {
  return std::any_of(other.things.begin(), other.things.end(), [&](const Thing& twin) {
    return twin.end() == thing.end() && length_of(twin.last.at - thing.last.at) < 1;
  });
}

// Of what the keys move, a helper also moves by itself, and a flame is smaller. A ship that blinks
// may show late.
std::optional<Thing> ship_among(const std::vector<Sightings>& probes) {
  std::optional<Thing> ship;
  std::pair<double, double> best;
  for (const Thing& thing : probes[0].things) {
    if (thing.born > 16 || thing.end() < 14 || thing.is_beam()) continue;
    const std::pair score(-std::round(length_of_path(thing) / 8), thing.first.size);
    if ((ship && score <= best) ||
        (ends_alike_in(probes[1], thing) && ends_alike_in(probes[2], thing)))
      continue;
    ship = thing;
    best = score;
  }
  return ship;
}

// What was asked for may have been about to come. A check on the ending itself wants one.
bool seems_lost(const Check& check, const Facts& run) {
  for (const course::Expression& part : check.parts) {
    for (const cpp::Argument& named : part.names()) {
      if (named.name == "new_words" || named.name == "stopped" || named.name == "touched")
        return false;
    }
  }
  return check.kind != Check::Kind::none && run.at("new_words") > 0 && run.at("stopped") >= 60;
}

sim::Script script_of(const Sightings& seen, int lead_in) {
  std::vector<Input> inputs;
  inputs.reserve(static_cast<std::size_t>(lead_in) + seen.ticks.size());
  for (int tick = 0; tick < lead_in; ++tick) inputs.push_back({.fire = tick == 0});
  for (std::size_t tick = 1; tick < seen.ticks.size(); ++tick)
    inputs.push_back(seen.ticks[tick].input);
  sim::Script script;
  script.until = std::ssize(inputs);
  for (bool Input::*const key :
       {&Input::left, &Input::right, &Input::up, &Input::down, &Input::fire}) {
    for (long long tick = 0; tick < script.until; ++tick) {
      if (!(inputs[static_cast<std::size_t>(tick)].*key)) continue;
      const bool goes_on = !script.holds.empty() && script.holds.back().action == key &&
                           script.holds.back().to == tick;
      if (!goes_on) script.holds.push_back({key, tick});
      script.holds.back().to = tick + 1;
    }
  }
  return script;
}

}  // namespace

bool TrialResult::passed() const {
  return !fault && !checks.empty() &&
         std::all_of(checks.begin(), checks.end(),
                     [](const CheckResult& check) { return check.passed; });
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
}

void Trial::play_tick() {
  studio::GameWorld& world = world_.value();
  if (world.tick() < lead_ins.at(lead_in_) && !world.fault())
    return world.update({.fire = world.tick() == 0});
  const int tick = tracker_.sightings().last_tick();
  if (tick < 0) return look({});
  const Keys& now = keys();
  const Input input =
      now.pilot == Pilot::none ? now.script.input_at(tick) : steer(now.pilot, tracker_);
  world.update(input);
  look(input);
}

void Trial::look(Input input) {
  const studio::GameWorld& world = world_.value();
  const studio::Picture picture = world.draw();
  tracker_.see(picture, input, world.tick() > 0 ? world.sounds() : sound::Cues());
  result_.fault = world.fault_with(picture);
  if (!result_.fault) return;
  note_failing_keys();
  world_.reset();
}

void Trial::note_failing_keys() {
  if (result_.failing_keys.until == 0)
    result_.failing_keys = script_of(tracker_.sightings(), lead_ins.at(lead_in_));
}

// If the keys steer nothing, the game may not have begun. If no lead-in helps, it needs none.
void Trial::end_probe() {
  probes_.push_back(tracker_.sightings());
  if (probes_.size() < probes_for_the_ship().size()) return next_run();
  ship_ = ship_among(probes_);
  probes_.clear();
  if (!ship_) lead_in_ = (lead_in_ + 1) % lead_ins.size();
  if (ship_ || lead_in_ == 0) return next_run();
  run_ = 0;
  begin_run();
}

// The roles, one thing, or one check.
void Trial::judge_a_little() {
  const Sightings& seen = tracker_.sightings();
  if (!judging_) {
    judging_ = Judging{roles_in(seen)};
    return;
  }
  auto& [roles, facts, things_done] = *judging_;
  const std::size_t done = result_.checks.size();
  if (facts.whole.empty()) {
    facts.whole = facts_of_run(seen, roles);
  } else if (things_done < seen.things.size()) {
    add_facts_of_thing(seen, roles, things_done++, facts);
  } else if (done < goal_->checks.size() &&
             goal_->checks[done].run + probes_for_the_ship().size() == run_) {
    CheckResult& result = result_.checks.emplace_back(apply_check(goal_->checks[done], facts));
    if (result.passed) return;
    note_failing_keys();
    if (seems_lost(goal_->checks[done], facts.whole))
      result.seen.push_back({"seen.lost", {format_number(facts.whole.at("new_words"))}});
  } else {
    next_run();
  }
}

void Trial::next_run() {
  judging_.reset();
  world_.reset();
  if (++run_ < probes_for_the_ship().size() + goal_->runs.size()) begin_run();
}

bool Trial::go_on(const std::function<bool()>& out_of_time) {
  while (world_ && !(out_of_time && out_of_time())) {
    if (tracker_.sightings().last_tick() < keys().script.until)
      play_tick();
    else if (run_ < probes_for_the_ship().size())
      end_probe();
    else
      judge_a_little();
  }
  return is_over();
}

std::vector<course::Remark> remarks_on(const TrialResult& result, const lesson::Task& task,
                                       const lesson::Translator& tr) {
  using Mark = course::Remark::Mark;
  std::vector<course::Remark> remarks;
  std::optional<std::size_t> told;
  for (std::size_t i = 0; i < result.checks.size(); ++i) {
    const CheckResult& check = result.checks[i];
    if (!check.seen.empty() && (!told || (result.checks[*told].passed && !check.passed))) told = i;
  }
  for (std::size_t i = 0; i < task.choices.size(); ++i) {
    // "It stops again" means nothing until there is something to stop.
    const bool is_met =
        i < result.checks.size() && result.checks[i].passed && result.checks[0].passed;
    remarks.push_back({is_met ? Mark::met : Mark::awaited, task.choices[i]});
    if (told == i) remarks.push_back({Mark::detail, {{tr(sentence_of(result.checks[i].seen))}}});
  }
  if (result.fault) remarks.push_back({Mark::missed, {{tr(result.fault->described())}}});
  return remarks;
}

}  // namespace shmup::workbook
