// One step's scene being played: its timeline, the transport controls and any script driving it.
#pragma once

#include <any>
#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/course/chapter.h"
#include "common/course/history.h"
#include "common/course/replay.h"
#include "common/sim/script.h"
#include "common/sim/transport.h"

namespace shmup::course {

// The chapter's defaults under the step's `set:` values, then `changes`. Throws BadInput.
std::unique_ptr<sim::World> starting_world(const Chapter& chapter, std::size_t step,
                                           const std::vector<sim::Assignment>& changes = {});
// The values under which a bug shows well.
std::vector<sim::Assignment> telling_values(const Bug& bug);

// What runs in place of the reference, with the text of the formulas among it.
struct Code {
  sim::Overrides overrides;
  FormulaTexts texts;
  bool is_borrowed = false;          // its versions came in a link or a file
  std::vector<std::string> waiting;  // the answers that would hide a version
  std::vector<std::string> idle;     // versions of first tries, which the scene does not run on
};

// Who has had a hand in the run on screen.
struct Hands {
  enum class Source { here, link, replay };

  Source source = Source::here;
  bool touched = false;          // the learner has moved something, pressed a key or scrubbed
  bool own_keys = false;         // the recording holds keys of the learner's
  bool script_keys = false;      // and of a demonstration, a solution or a prediction
  bool as_demonstrated = false;  // after its first tick, it is what anyone sees who opens the step
  // Values from a link, a bug or a script that the learner has not set since.
  std::vector<sim::Assignment> given;
  bool edited_since_given = false;
};

// What a link cannot say of the Hands in a scene that began here.
struct OwnVisit {
  bool own_keys = false;
  bool script_keys = false;
  bool any_given = false;
};

class Play final : public sim::Transport {
 public:
  // The step's demonstration plays until the learner takes the controls.
  Play(const Chapter& chapter, std::size_t step, const std::vector<sim::Assignment>& changes = {});

  const Chapter& chapter() const { return *chapter_; }
  std::size_t step_index() const { return step_; }
  const lesson::Directives& directives() const;

  // The value that the step starts with, and that Reset returns to.
  double preset(std::size_t parameter) const { return presets_->value(parameter); }
  // The parameters that differ from their presets.
  std::vector<sim::Assignment> changed_values() const;
  // The same, without what a bug or a counterexample has put in for the moment.
  std::vector<sim::Assignment> own_values() const;

  bool demonstrating() const { return script_ && !script_->holds.empty(); }
  const Hands& hands() const { return hands_; }
  bool touched() const { return hands_.touched; }
  void touch() override { hands_.touched = true; }
  void count_as_given(const std::vector<sim::Assignment>& values);
  // While it is on, the learner's first key starts a scripted run afresh, so that it is all theirs.
  void start_over_at_first_key(bool on) { starts_over_ = on; }
  // The learner's own changes since the last call, not a script's, a bug's or a replay's.
  std::vector<sim::Assignment> take_edits() { return std::exchange(edits_, {}); }

  // One tick: the learner's input if there is any, else what was recorded, else the script's.
  void step_forward(Input live = {}) override;
  // What that would be at a tick from now on, with nobody at the controls.
  Input input_ahead(long long tick) const;
  void run_to(long long tick);
  void seek(long long tick) override;
  bool catch_up(const std::function<bool()>& out_of_time = nullptr) override;
  bool is_stopped() const override;
  // Catches up for something that cannot be put off. If that would take longer than has been
  // allowed, the tick that it has reached becomes the present one.
  void arrive();
  void wait_at_most(std::chrono::milliseconds allowed) { longest_wait_ = allowed; }

  // Throws BadInput if the value is refused.
  void set(const sim::Assignment& assignment, sim::Setting how = sim::Setting::slide);
  // Starts again from tick 0: with the sliders as they are, as the step sets them, or as given.
  void restart() override;
  void reset();
  void restart_with(const std::vector<sim::Assignment>& changes);
  // Starts again with these values as the learner's own, and with no demonstration.
  void hand_over(const std::vector<sim::Assignment>& changes);
  // Resets, then plays a script: a task's solution, or what a prediction asked about.
  void perform(const sim::Script& script, const Bug* bug = nullptr);

  // A bug and a counterexample borrow the scene. Ending either gives the learner's values back.
  const Bug* bug() const { return bug_; }
  void show_bug(const Bug* bug);  // null to switch it off
  void show_bug_with(const Bug& bug, const std::vector<sim::Assignment>& values);
  bool staged() const { return lent_ && bug_ == nullptr; }
  // Starts again, paused, with these values forced into range.
  void stage(const std::vector<sim::Assignment>& values);
  void give_back();

  // Both are empty once the timeline has let go of the run's start. A history ends at this tick.
  std::optional<Replay> replay() const;
  std::optional<History> history() const;
  // A run of the learner's that has been cut short or started again since the last call.
  std::optional<Replay> take_dropped_run() { return std::exchange(dropped_run_, std::nullopt); }
  // It runs on `overrides` until the scene starts again. Throws BadInput if a value is refused.
  void load(const Replay& replay, const sim::Overrides& overrides);
  // Goes through a history from this run's first tick.
  void relive(const History& history);
  // For a scene that the learner has left, and come back to by its link.
  void recall(const OwnVisit& visit);
  bool watching() const { return hands_.source == Hands::Source::replay; }

  bool marks_ticks() const override { return chapter_->can.mark_ticks; }
  bool offers_what_if() const override { return true; }
  void what_if() override;
  // The scene's, and under other keys the ghost's. Both runs call the same answers.
  sim::Versions versions_in_play() const;
  bool ghost_has_other_code() const override {
    return timeline_.ghost() != nullptr && ghosts_versions_;
  }

  // A replay's own code while it is watched; none beside a bug; otherwise the learner's.
  const Code& code() const;
  // With `leaves_ghost`, the run from before a series of edits stays to be compared with.
  void use(const Code& own, bool leaves_ghost = false);

  std::any& view_scratch() const { return view_scratch_; }

 private:
  // The learner's side of a scene that is borrowed.
  struct Lent {
    std::vector<sim::Assignment> values;
    Hands hands;
    bool paused = false;
  };

  void begin(const std::vector<sim::Assignment>& changes, const sim::Script& script);
  void take_over();
  void lend();
  void note_dropped_run();
  void install(std::unique_ptr<sim::World> start, const History& history);
  void apply_cues();
  sim::Script demonstration() const;

  const Chapter* chapter_;
  std::size_t step_;
  std::unique_ptr<const sim::World> presets_;
  std::optional<sim::Script> script_;
  Code own_code_;
  Code replay_code_;
  std::optional<sim::Versions> ghosts_versions_;
  Hands hands_;
  std::optional<Lent> lent_;
  std::vector<sim::Assignment> edits_;
  std::optional<Replay> dropped_run_;
  const Bug* bug_ = nullptr;
  mutable std::any view_scratch_;
  std::optional<std::chrono::milliseconds> longest_wait_;
  bool starts_over_ = false;
  bool rewinds_on_arrival_ = false;  // a replay is played through first, to find its marks
};

}  // namespace shmup::course
