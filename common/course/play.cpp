#include "common/course/play.h"

#include <algorithm>
#include <cmath>

#include "common/text/text.h"

namespace shmup::course {
namespace {

std::vector<sim::Assignment> assignments_in(std::string_view text) {
  std::vector<sim::Assignment> assignments;
  for (const std::string& word : split_words(text)) {
    assignments.push_back(sim::parse_assignment(word));
  }
  return assignments;
}

}  // namespace

std::unique_ptr<sim::World> starting_world(const Chapter& chapter, std::size_t step,
                                           const std::vector<sim::Assignment>& changes) {
  std::unique_ptr<sim::World> world = chapter.make_world();
  auto all = assignments_in(chapter.lesson().steps.at(step).directives.text("set"));
  all.insert(all.end(), changes.begin(), changes.end());
  for (const auto& [key, value] : all) world->set(sim::index_of(chapter.parameters, key), value);
  world->restart();
  return world;
}

Play::Play(const Chapter& chapter, std::size_t step, const std::vector<sim::Assignment>& changes)
    : chapter_(&chapter),
      step_(step),
      presets_(starting_world(chapter, step)),
      timeline_(presets_->clone()) {
  begin(changes, demonstration());
  paused_ = !directives().text("paused").empty();
}

const lesson::Directives& Play::directives() const {
  return chapter_->lesson().steps[step_].directives;
}

std::vector<sim::Assignment> Play::changed_values() const {
  std::vector<sim::Assignment> changed;
  for (std::size_t i = 0; i < chapter_->parameters.size(); ++i) {
    const double value = world().value(i);
    if (value != preset(i)) changed.push_back({chapter_->parameters[i].key, value});
  }
  return changed;
}

int Play::advance(double seconds, Input live, const std::function<bool()>& go_on) {
  if (paused_ || !caught_up_) return 0;
  const int due = clock_.ticks_in(seconds * speed_);
  int done = 0;
  while (done < due && !paused_) {
    step_forward(live);
    ++done;
    if (go_on && !go_on()) break;
  }
  return done;
}

void Play::step_forward(Input live) {
  if (live.any()) {
    script_.reset();
    touched_ = true;
  }
  if (!live.any() && timeline_.tick() < timeline_.last_tick()) {
    timeline_.seek(timeline_.tick() + 1);
    catch_up();
    return;
  }
  timeline_.record(script_ ? script_->input_at(timeline_.tick()) : live);
  if (world().mark() == sim::Mark::new_run) {
    std::vector<sim::Assignment> changes = changed_values();
    changes.insert(changes.end(), chapter_->can.new_run.begin(), chapter_->can.new_run.end());
    begin(changes, script_.value_or(sim::Script()));
  }
  apply_cues();
}

void Play::run_to(long long tick) {
  catch_up();
  for (long long left = tick - timeline_.tick(); left > 0; --left) step_forward();
}

void Play::seek(long long tick) {
  timeline_.seek(tick);
  touched_ = true;
  caught_up_ = false;
}

bool Play::catch_up(const std::function<bool()>& out_of_time) {
  return caught_up_ = timeline_.catch_up(out_of_time);
}

void Play::set(const sim::Assignment& assignment) {
  timeline_.set(sim::index_of(chapter_->parameters, assignment.key), assignment.value);
  touched_ = true;
  edits_.push_back(assignment);
  // The learner's value must not be overruled a moment later.
  if (script_) script_->cues.clear();
}

void Play::restart() {
  begin(changed_values(), demonstrating() ? demonstration() : sim::Script());
}

void Play::reset() {
  bug_ = nullptr;
  begin({}, demonstration());
  touched_ = false;
}

void Play::restart_with(const std::vector<sim::Assignment>& changes) {
  begin(changes, demonstration());
  paused_ = false;
}

void Play::perform(const sim::Script& script, const Bug* bug) {
  bug_ = bug;
  begin({}, script);
  touched_ = false;
  // Values alone are shown on a step that opens paused; anything longer has to be played.
  paused_ = script.length() == 0 && !directives().text("paused").empty();
}

void Play::stage(const std::vector<sim::Assignment>& values) {
  std::vector<sim::Assignment> in_range;
  for (const auto& [key, value] : values) {
    const sim::Parameter& parameter =
        chapter_->parameters[sim::index_of(chapter_->parameters, key)];
    in_range.push_back({key, parameter.accepts(value) ? value : parameter.snap(value)});
  }
  bug_ = nullptr;
  begin(in_range, {});
  paused_ = true;
}

std::optional<Replay> Play::replay() const {
  const sim::Run& run = timeline_.main();
  if (run.first_tick() > 0) return std::nullopt;
  const std::deque<Input>& inputs = timeline_.recording().inputs;
  Replay replay{.chapter = chapter_->id, .inputs = {inputs.begin(), inputs.end()}};
  for (std::size_t i = 0; i < chapter_->parameters.size(); ++i) {
    replay.values.push_back({chapter_->parameters[i].key, run.first_world().value(i)});
  }
  for (const sim::Change& change : run.changes()) {
    replay.changes.push_back(
        {{chapter_->parameters[change.parameter].key, change.value}, change.tick});
  }
  return replay;
}

void Play::load(const Replay& replay) {
  bug_ = nullptr;
  begin(replay.values, {});
  auto change = replay.changes.begin();
  for (std::size_t tick = 0; tick <= replay.inputs.size(); ++tick) {
    if (tick > 0) timeline_.record(replay.inputs[tick - 1]);
    for (; change != replay.changes.end() && change->tick == timeline_.tick(); ++change) {
      timeline_.set(sim::index_of(chapter_->parameters, change->assignment.key),
                    change->assignment.value);
    }
  }
  timeline_.seek(0);
  catch_up();
  loaded_ = true;
  touched_ = paused_ = false;
}

bool Play::by_the_rules() const {
  const sim::Run& run = timeline_.main();
  for (std::size_t i = 0; i < chapter_->parameters.size(); ++i) {
    const bool slider = chapter_->parameters[i].control != sim::Control::handle;
    if (slider && run.first_world().value(i) != chapter_->parameters[i].initial) return false;
  }
  return touched_ && !loaded_ && !demonstrating() && run.changes().empty();
}

void Play::what_if() {
  timeline_.what_if();
  paused_ = false;
  caught_up_ = false;
}

void Play::use(const sim::Overrides& own_formulas) {
  own_formulas_ = own_formulas;
  timeline_.use(own_formulas_);
  caught_up_ = false;
}

void Play::show_bug(const Bug* bug) {
  bug_ = bug;
  if (bug == nullptr) {
    timeline_.compare_with(std::nullopt);
    return;
  }
  std::vector<sim::Assignment> changes = changed_values();
  for (const sim::Assignment& telling : assignments_in(bug->set)) changes.push_back(telling);
  restart_with(changes);
}

void Play::begin(const std::vector<sim::Assignment>& changes, const sim::Script& script) {
  std::unique_ptr<sim::World> world = starting_world(*chapter_, step_, changes);
  if (!own_formulas_.empty()) {
    world->use(own_formulas_);
    world->restart();
  }
  timeline_ = sim::Timeline(std::move(world));
  if (bug_ != nullptr) timeline_.compare_with(sim::Overrides{.bug = bug_->id});
  script_ = script;
  loaded_ = false;
  caught_up_ = true;
  apply_cues();
}

void Play::apply_cues() {
  if (!script_) return;
  for (const sim::Cue& cue : script_->cues) {
    if (cue.tick != timeline_.tick()) continue;
    timeline_.set(sim::index_of(chapter_->parameters, cue.assignment.key), cue.assignment.value);
  }
  if (script_->until > 0 && timeline_.tick() == script_->until) {
    paused_ = true;
    script_.reset();
  }
}

sim::Script Play::demonstration() const {
  return sim::parse_script(directives().text("demo"));
}

}  // namespace shmup::course
