#include "common/course/play.h"

#include <algorithm>
#include <cmath>

#include "common/course/code/code_world.h"
#include "common/sim/time_limit.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

void forget_value(std::vector<sim::Assignment>& values, const std::string& key) {
  std::erase_if(values, [&](const sim::Assignment& value) { return value.key == key; });
}

}  // namespace

std::unique_ptr<sim::World> starting_world(const Chapter& chapter, std::size_t step,
                                           const std::vector<sim::Assignment>& changes) {
  std::unique_ptr<sim::World> world = chapter.make_world();
  auto all = sim::parse_assignments(chapter.lesson().steps.at(step).directives.words("set"));
  all.insert(all.end(), changes.begin(), changes.end());
  for (const auto& [key, value] : all) world->set(sim::index_of(chapter.parameters, key), value);
  world->restart();
  return world;
}

std::vector<sim::Assignment> telling_values(const Bug& bug) {
  return sim::parse_assignments(split_words(bug.set));
}

Play::Play(const Chapter& chapter, std::size_t step, const std::vector<sim::Assignment>& changes)
    : Transport(starting_world(chapter, step)),
      chapter_(&chapter),
      step_(step),
      presets_(world().clone()) {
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

std::vector<sim::Assignment> Play::own_values() const {
  return lent_ ? lent_->values : changed_values();
}

void Play::count_as_given(const std::vector<sim::Assignment>& values) {
  hands_.given = values;
  hands_.edited_since_given = false;
}

bool Play::is_stopped() const {
  return CodeWorld::of(world()).stopped_by() != nullptr;
}

void Play::step_forward(Input live) {
  arrive();
  if (live.any()) take_over();
  if (!live.any() && timeline_.tick() < timeline_.last_tick()) {
    timeline_.seek(timeline_.tick() + 1);
    catch_up();
    return;
  }
  const Input input = script_ ? script_->input_at(timeline_.tick()) : live;
  hands_.script_keys = hands_.script_keys || (script_ && input.any());
  timeline_.record(input);
  if (world().mark() == sim::Mark::new_run) {
    std::vector<sim::Assignment> changes = changed_values();
    changes.insert(changes.end(), chapter_->can.new_run.begin(), chapter_->can.new_run.end());
    begin(changes, script_.value_or(sim::Script()));
    hands_.own_keys = live.any();
  }
  apply_cues();
}

Input Play::input_ahead(long long tick) const {
  if (tick < timeline_.last_tick()) return timeline_.recording().at(tick);
  return script_ ? script_->input_at(tick) : Input();
}

void Play::take_over() {
  // Going back a moment to try a dodge again gives up no run.
  constexpr long long ticks_worth_keeping = 5LL * ticks_per_second;
  if (starts_over_ && hands_.script_keys) begin(changed_values(), {});
  if (timeline_.last_tick() - timeline_.tick() >= ticks_worth_keeping) note_dropped_run();
  script_.reset();
  hands_.touched = hands_.own_keys = true;
  hands_.as_demonstrated = false;
}

void Play::run_to(long long tick) {
  catch_up();
  for (long long left = tick - timeline_.tick(); left > 0; --left) step_forward();
}

void Play::seek(long long tick) {
  timeline_.seek(tick);
  hands_.touched = true;
  caught_up_ = rewinds_on_arrival_ = false;
}

bool Play::catch_up(const std::function<bool()>& out_of_time) {
  caught_up_ = timeline_.catch_up(out_of_time);
  if (!caught_up_ || !std::exchange(rewinds_on_arrival_, false)) return caught_up_;
  timeline_.seek(0);
  return catch_up(out_of_time);
}

void Play::arrive() {
  if (caught_up_ || catch_up(longest_wait_ ? sim::time_limit(*longest_wait_) : nullptr)) return;
  timeline_.seek(std::exchange(rewinds_on_arrival_, false) ? 0 : timeline_.tick_reached());
  catch_up();
}

void Play::set(const sim::Assignment& assignment, sim::Setting how) {
  arrive();
  timeline_.set(sim::index_of(chapter_->parameters, assignment.key), assignment.value, how);
  edits_.push_back(assignment);
  ++revision_;
  hands_.touched = hands_.edited_since_given = true;
  hands_.as_demonstrated = hands_.as_demonstrated && timeline_.tick() == 0;
  forget_value(hands_.given, assignment.key);
  if (lent_) {
    forget_value(lent_->values, assignment.key);
    lent_->values.push_back(assignment);
  }
  // The learner's value must not be overruled a moment later.
  if (script_) script_->cues.clear();
}

void Play::restart() {
  begin(changed_values(), demonstrating() ? demonstration() : sim::Script());
}

void Play::reset() {
  const bool was_paused = paused_;
  perform(demonstration());
  paused_ = was_paused;
}

void Play::restart_with(const std::vector<sim::Assignment>& changes) {
  begin(changes, demonstration());
  paused_ = false;
}

void Play::hand_over(const std::vector<sim::Assignment>& changes) {
  perform({});
  begin(changes, {});
}

void Play::perform(const sim::Script& script, const Bug* bug) {
  note_dropped_run();
  if (bug != nullptr) lend();
  if (bug == nullptr) lent_.reset();
  bug_ = bug;
  hands_ = {};
  for (const sim::Cue& cue : script.cues) hands_.given.push_back(cue.assignment);
  begin({}, script);
  // Values alone are shown on a step that opens paused; anything longer has to be played.
  paused_ = script.length() == 0 && !directives().text("paused").empty();
}

void Play::show_bug(const Bug* bug) {
  if (bug == nullptr) {
    if (bug_ != nullptr) give_back();
    return;
  }
  std::vector<sim::Assignment> values = own_values();
  for (const sim::Assignment& telling : telling_values(*bug)) values.push_back(telling);
  show_bug_with(*bug, values);
}

void Play::show_bug_with(const Bug& bug, const std::vector<sim::Assignment>& values) {
  note_dropped_run();
  lend();
  bug_ = &bug;
  restart_with(values);
  count_as_given(telling_values(bug));
}

void Play::stage(const std::vector<sim::Assignment>& values) {
  std::vector<sim::Assignment> in_range;
  for (const auto& [key, value] : values) {
    const sim::Parameter& parameter =
        chapter_->parameters[sim::index_of(chapter_->parameters, key)];
    in_range.push_back({key, parameter.accepts(value) ? value : parameter.snap(value)});
  }
  lend();
  bug_ = nullptr;
  begin(in_range, {});
  paused_ = true;
}

void Play::lend() {
  if (!lent_) lent_ = Lent{changed_values(), hands_, paused_};
}

void Play::give_back() {
  if (!lent_) return;
  note_dropped_run();
  const Lent lent = *std::exchange(lent_, std::nullopt);
  bug_ = nullptr;
  begin(lent.values, demonstration());
  hands_.given = lent.hands.given;
  hands_.edited_since_given = lent.hands.edited_since_given;
  paused_ = lent.paused;
}

void Play::what_if() {
  arrive();
  timeline_.what_if();
  ghosts_versions_.reset();
  ++revision_;
  hands_.as_demonstrated = paused_ = caught_up_ = false;
}

const Code& Play::code() const {
  static const Code reference;
  return watching() ? replay_code_ : bug_ != nullptr ? reference : own_code_;
}

sim::Versions Play::versions_in_play() const {
  sim::Versions all = code().overrides.versions;
  if (!ghost_has_other_code()) return all;
  for (const auto& [key, text] : *ghosts_versions_) all["ghost " + key] = text;
  return all;
}

void Play::use(const Code& own, bool leaves_ghost) {
  const Code old = std::exchange(own_code_, own);
  const sim::Versions& versions = own.overrides.versions;
  const bool is_edit = versions != old.overrides.versions;
  // Playing the past again under code that is the same would only cost time.
  if (&code() != &own_code_ ||
      (!is_edit && own.texts == old.texts && own.overrides.files == old.overrides.files))
    return;
  // What a version has left behind must not reach compiled code, and the start has been let go.
  if (is_edit && versions.empty() && timeline_.first_tick() > 0) return restart();
  leaves_ghost = leaves_ghost && is_edit && timeline_.ghost() == nullptr;
  if (leaves_ghost) ghosts_versions_ = old.overrides.versions;
  timeline_.use(own.overrides, leaves_ghost);
  if (ghost_has_other_code() && ghosts_versions_ == versions) drop_ghost();
  caught_up_ = false;
  ++revision_;
}

void Play::begin(const std::vector<sim::Assignment>& changes, const sim::Script& script) {
  std::unique_ptr<sim::World> world = starting_world(*chapter_, step_, changes);
  note_dropped_run();
  hands_.source = Hands::Source::here;
  hands_.script_keys = false;
  hands_.as_demonstrated = script == demonstration();
  if (!code().overrides.empty()) {
    world->use(code().overrides);
    world->restart();
  }
  timeline_ = sim::Timeline(std::move(world));
  ++revision_;
  if (bug_ != nullptr) timeline_.compare_with(sim::Overrides{.bug = bug_->id});
  script_ = script;
  caught_up_ = true;
  rewinds_on_arrival_ = false;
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
