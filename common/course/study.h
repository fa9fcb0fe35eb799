// A learner at work on one step: its scene, its tasks and their own formula, tied to progress.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/course/answer/answers.h"
#include "common/course/answer/own_formula.h"
#include "common/course/answer/own_loop.h"
#include "common/course/answer/typed_text.h"
#include "common/course/code/own_versions.h"
#include "common/course/play.h"
#include "common/course/task/credit.h"
#include "common/course/task/step_work.h"

namespace shmup::course {

// A formula that the game takes from a chapter, and what the learner has written for it.
struct GamePart {
  const Chapter* chapter = nullptr;
  const Formula* formula = nullptr;
  Attempt attempt;
};

enum class Author { course, learner, replay, other };

class Study final : public StepWork {
 public:
  // `changes` go on top of the learner's saved sliders. Throws BadInput if one is refused.
  Study(const Catalog& catalog, const Chapter& chapter, std::size_t step,
        progress::Progress& progress, const std::vector<sim::Assignment>& changes = {},
        const Bug* bug = nullptr);

  Play& play() { return play_; }
  const Play& play() const { return play_; }
  const Catalog& catalog() const { return *catalog_; }
  // Takes up the step's formula if another window, or an import, has changed it.
  void follow_progress();
  // Call after every tick and every finished drag. Only the learner's own work counts.
  void check_goals();
  // Saves the sliders, and a new high score.
  void remember();
  double best_score() const;
  bool run_is_over() const { return run_is_over_ && run_is_over_->holds(play_.world()); }
  void reset_scene();

  const Goal& goal(std::size_t task) const { return *goals_[task]; }
  std::vector<Remark> remarks(std::size_t task, const lesson::Translator& tr) const override;
  const char* why_not_done(std::size_t task) const override;
  void play_out(std::size_t task) override;
  void try_alone() override;

  // The step's formula, if it has one; and the learner's version, if they may write one.
  const Formula* formula() const { return formula_; }
  bool writable() const { return formula_ != nullptr && formula_->challenge; }
  // Only here is the formula's box offered, with its verdict. Elsewhere one makes a version.
  bool is_for_writing() const;
  // True on a step that asks for the formula, until the learner has one of their own.
  bool answer_is_secret() const;
  // The box holds the step's formula or, after `write_loop(true)`, its loop.
  void write_loop(bool loop_in_box);
  bool writing_loop() const { return writing_loop_; }
  const std::string& box_id() const { return box().id(); }
  std::string typed() const { return box().text(); }
  void type(const std::string& text);
  const Attempt& attempt() const { return attempt_; }
  const LoopAttempt& loop_attempt() const { return loop_attempt_; }
  const cpp::StarterOutline& loop_outline() const { return loop_outline_; }
  // The last text that could be read keeps the scene running through a half-typed line.
  const cpp::Function* own_function() const;
  bool using_own() const { return writable() && runs_mine(formula_->id); }
  // What the learner's version of the step's formula gives, while `using_own`.
  cpp::Outcome own_answer(std::span<const double> arguments) const;
  // The Mine/Reference switch, for a typed formula or a file.
  void use_own(const std::string& formula_id, bool own);
  bool showing_counterexample() const { return play_.staged(); }
  void show_counterexample();
  void leave_counterexample();

  // The version of a formula that the scene runs on, and whose it is.
  const cpp::Function& running(const Formula& taught) const;
  Author author_of(const Formula& taught) const;

  // Call it with every file, whenever any may have changed.
  void take_files(const OwnFiles& files);
  // The learner's file, unless they have typed in the box since; else their typed loop, or null.
  const OwnFile* own_file(const std::string& id) const;
  const sim::Remotes& running_files() const { return play_.code().overrides.files; }
  bool runs_mine(const std::string& id) const;
  std::size_t own_count() const;
  bool works_in_file(const std::string& id) const {
    return answers_.place_of(id) == Answers::Place::file;
  }
  // The exercise whose file stands in place of the code pane; empty for none.
  const std::string& open_file() const { return answers_.open_file(); }
  void open_file(const std::string& id);
  // The exercise that this step shows, if it is a loop.
  const Loop* loop() const;

  // Empty unless the chapter can run own parts. `read_parts` takes up what has been written
  // elsewhere since.
  const std::vector<GamePart>& parts() const { return parts_; }
  void read_parts();
  bool runs_a_failing_part() const;

  // A task is about the course's code, so its box, its solution and a prediction set the versions
  // aside, until they are switched on or edited.
  const OwnVersions& versions() const { return versions_; }
  bool can_edit() const { return !chapter().has_rules; }
  void edit(const Editable& editable, const std::string& text);
  // Back to the course's. The learner's text is kept among the other versions.
  void restore(const Editable& editable);
  void use_versions(bool on);
  void set_versions_aside();
  // Someone else's run in place of all the learner's own code, and are never saved unasked.
  const sim::Versions& borrowed() const { return borrowed_; }
  void borrow(sim::Versions others);
  void keep_running_versions();

  // Plays it with the code that it was recorded with. Throws BadInput if it cannot be played.
  void watch(const Replay& replay);

 private:
  bool asks_for_formula() const;
  const TypedText& box() const { return writing_loop_ ? loop_text_ : formula_text_; }
  void read_typed();
  void read_typed_loop();
  LoopAttempt take_up_loop(const Chapter& owner, const Loop& loop, const std::string& text);
  void take_up_formula(const Formula& taught, const std::string& text, const Attempt& attempt);
  const cpp::Function* version_of(const Formula& taught) const;
  void install_own(bool leaves_ghost = false);
  void finish_writing();
  void remember_slider(const sim::Assignment& edit);

  const Catalog* catalog_;
  Play play_;
  const Formula* formula_;
  std::vector<std::optional<Goal>> goals_;
  std::optional<SceneExpression> run_is_over_;
  TypedText formula_text_;
  TypedText loop_text_;
  bool writing_loop_ = false;
  Attempt attempt_;
  LoopAttempt loop_attempt_;
  cpp::StarterOutline loop_outline_;
  Answers answers_;
  OwnVersions versions_;
  sim::Versions borrowed_;
  bool versions_aside_ = false;
  std::map<std::string, cpp::Function> replayed_;
  // What the formula pane shows of the versions that were last asked about.
  mutable std::pair<sim::Versions, std::map<std::string, std::optional<cpp::Function>>> typeset_;
  std::vector<GamePart> parts_;
};

}  // namespace shmup::course
