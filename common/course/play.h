// One step's scene being played: its timeline, the transport controls and any script driving it.
#pragma once

#include <any>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/course/chapter.h"
#include "common/course/replay.h"
#include "common/sim/script.h"
#include "common/sim/tick_clock.h"
#include "common/sim/timeline.h"

namespace shmup::course {

// The chapter's defaults under the step's `set:` values, then `changes`. Throws BadInput.
std::unique_ptr<sim::World> starting_world(const Chapter& chapter, std::size_t step,
                                           const std::vector<sim::Assignment>& changes = {});

class Play {
 public:
  // The step's demonstration plays until the learner takes the controls.
  Play(const Chapter& chapter, std::size_t step, const std::vector<sim::Assignment>& changes = {});

  const Chapter& chapter() const { return *chapter_; }
  std::size_t step_index() const { return step_; }
  const lesson::Directives& directives() const;
  const sim::Timeline& timeline() const { return timeline_; }
  const sim::World& world() const { return timeline_.main().world(); }

  // The value that the step starts with, and that Reset returns to.
  double preset(std::size_t parameter) const { return presets_->value(parameter); }
  // The parameters that differ from their presets.
  std::vector<sim::Assignment> changed_values() const;

  bool paused() const { return paused_; }
  void set_paused(bool paused) { paused_ = paused; }
  double speed() const { return speed_; }
  void set_speed(double speed) { speed_ = speed; }
  bool demonstrating() const { return script_ && !script_->holds.empty(); }
  // True once the learner has moved a slider or a handle, pressed a key or scrubbed.
  bool touched() const { return touched_; }
  void touch() { touched_ = true; }
  // The learner's own changes since the last call, not a script's, a bug's or a replay's.
  std::vector<sim::Assignment> take_edits() { return std::exchange(edits_, {}); }

  // Runs the ticks that `seconds` are worth, and returns how many. `go_on` is asked after each;
  // false drops the rest, so that a heavy scene slows down and does not freeze the window.
  int advance(double seconds, Input live, const std::function<bool()>& go_on = nullptr);
  // One tick: the learner's input if there is any, else what was recorded, else the script's.
  void step_forward(Input live = {});
  void run_to(long long tick);
  void seek(long long tick);
  // Finishes a long replay, over several frames if need be. True when the scene is up to date.
  bool catch_up(const std::function<bool()>& out_of_time = nullptr);

  // Throws BadInput if the value is refused.
  void set(const sim::Assignment& assignment);
  // Starts again from tick 0: with the sliders as they are, as the step sets them, or as given.
  void restart();
  void reset();
  void restart_with(const std::vector<sim::Assignment>& changes);
  // Resets, then plays a script: a task's solution, or what a prediction asked about.
  void perform(const sim::Script& script, const Bug* bug = nullptr);
  // Starts again, paused, with these values forced into range.
  void stage(const std::vector<sim::Assignment>& values);

  // The run so far, unless the timeline has let go of its start.
  std::optional<Replay> replay() const;
  // Throws BadInput if one of its values is refused.
  void load(const Replay& replay);
  // True for a run that the learner has played themselves, with every slider at its default.
  bool by_the_rules() const;

  void what_if();
  void drop_ghost() { timeline_.drop_ghost(); }

  const sim::Overrides& own_formulas() const { return own_formulas_; }
  void use(const sim::Overrides& own_formulas);
  const Bug* bug() const { return bug_; }
  void show_bug(const Bug* bug);  // null to switch it off

  std::any& view_scratch() const { return view_scratch_; }

 private:
  void begin(const std::vector<sim::Assignment>& changes, const sim::Script& script);
  void apply_cues();
  sim::Script demonstration() const;

  const Chapter* chapter_;
  std::size_t step_;
  std::unique_ptr<const sim::World> presets_;
  sim::Timeline timeline_;
  sim::TickClock clock_;
  std::optional<sim::Script> script_;
  sim::Overrides own_formulas_;
  std::vector<sim::Assignment> edits_;
  const Bug* bug_ = nullptr;
  mutable std::any view_scratch_;
  double speed_ = 1;
  bool paused_ = false;
  bool touched_ = false;
  bool loaded_ = false;
  bool caught_up_ = true;
};

}  // namespace shmup::course
