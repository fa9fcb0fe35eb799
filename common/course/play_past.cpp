// The half of Play that turns its past into a replay or a history, and back.
#include <algorithm>

#include "common/course/play.h"

namespace shmup::course {
namespace {

std::vector<sim::Cue> cues_of(const sim::Run& run, long long last_tick) {
  std::vector<sim::Cue> cues;
  for (const auto& [tick, parameter, value] : run.changes()) {
    if (tick <= last_tick) cues.push_back({{run.world().parameters()[parameter].key, value}, tick});
  }
  return cues;
}

sim::Run run_through(std::unique_ptr<sim::World> start, const std::vector<sim::Cue>& cues) {
  std::deque<sim::Change> changes;
  for (const auto& [assignment, tick] : cues) {
    const std::size_t parameter = sim::index_of(start->parameters(), assignment.key);
    start->parameters()[parameter].check(assignment.value);
    changes.push_back({tick, parameter, assignment.value});
  }
  return sim::Run(std::move(start), 0, std::move(changes));
}

}  // namespace

std::optional<Replay> Play::replay() const {
  const sim::Run& run = timeline_.main();
  if (run.first_tick() > 0) return std::nullopt;
  const std::deque<Input>& inputs = timeline_.recording().inputs;
  Replay replay{.chapter = chapter_->id,
                .changes = cues_of(run, timeline_.last_tick()),
                .inputs = {inputs.begin(), inputs.end()},
                .formulas = code().texts,
                .versions = code().overrides.versions};
  for (std::size_t i = 0; i < chapter_->parameters.size(); ++i) {
    replay.values.push_back({chapter_->parameters[i].key, run.first_world().value(i)});
  }
  return replay;
}

std::optional<History> Play::history() const {
  if (timeline_.first_tick() > 0) return std::nullopt;
  const long long tick = timeline_.tick();
  const auto first_input = timeline_.recording().inputs.begin();
  History history{.inputs = {first_input, first_input + static_cast<std::ptrdiff_t>(tick)},
                  .changes = cues_of(timeline_.main(), tick)};
  const sim::Run* ghost = timeline_.ghost();
  if (ghost == nullptr || ghost_has_other_code()) return history;
  history.ghost = History::Ghost{.changes = cues_of(*ghost, tick)};
  for (std::size_t i = 0; i < chapter_->parameters.size(); ++i) {
    const double value = ghost->first_world().value(i);
    if (value != timeline_.main().first_world().value(i))
      history.ghost->values.push_back({chapter_->parameters[i].key, value});
  }
  return history;
}

void Play::note_dropped_run() {
  if (std::exchange(hands_.own_keys, false) && chapter_->can.save_replays) dropped_run_ = replay();
}

void Play::load(const Replay& replay, const sim::Overrides& overrides) {
  std::unique_ptr<sim::World> start = starting_world(*chapter_, step_, replay.values);
  start->use(overrides);
  start->restart();
  note_dropped_run();
  bug_ = nullptr;
  lent_.reset();
  install(std::move(start), {.inputs = replay.inputs, .changes = replay.changes});
  replay_code_ = {overrides, replay.formulas, true};
  hands_ = {.source = Hands::Source::replay, .given = changed_values()};
  script_.reset();
  rewinds_on_arrival_ = true;
  paused_ = false;
}

void Play::relive(const History& history) {
  install(timeline_.main().first_world().clone(), history);
  for (const sim::Cue& change : history.changes) hands_.given.push_back(change.assignment);
  hands_.as_demonstrated = false;
  // Where nobody took the controls, the demonstration goes on from here.
  const sim::Script script = demonstration();
  long long tick = 0;
  const auto is_scripted = [&](Input input) { return input == script.input_at(tick++); };
  if (std::all_of(history.inputs.begin(), history.inputs.end(), is_scripted)) {
    hands_.script_keys = demonstrating();
    return;
  }
  hands_.source = Hands::Source::link;
  script_.reset();
}

void Play::recall(const OwnVisit& visit) {
  if (!visit.any_given) hands_.given.clear();
  // A scene that starts again holds none of the keys that were pressed in it.
  if (hands_.source != Hands::Source::link) return;
  hands_.source = Hands::Source::here;
  hands_.own_keys = visit.own_keys;
  hands_.script_keys = visit.script_keys;
}

void Play::install(std::unique_ptr<sim::World> start, const History& history) {
  std::optional<sim::Run> ghost;
  if (history.ghost) {
    std::unique_ptr<sim::World> other = start->clone();
    for (const auto& [key, value] : history.ghost->values)
      other->set(sim::index_of(chapter_->parameters, key), value);
    other->restart();
    ghost = run_through(std::move(other), history.ghost->changes);
  }
  timeline_ = sim::Timeline({.inputs = {history.inputs.begin(), history.inputs.end()}},
                            run_through(std::move(start), history.changes), std::move(ghost));
  if (bug_ != nullptr) timeline_.compare_with(sim::Overrides{.bug = bug_->id});
  timeline_.seek(timeline_.last_tick());
  ghosts_versions_.reset();
  ++revision_;
  caught_up_ = false;
}

}  // namespace shmup::course
