// A learner's work on one step's tasks, tied to progress. What a task runs on is a subclass's: a
// built-in scene, or a Studio program.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/course/itinerary.h"
#include "common/sim/script.h"

namespace shmup::course {

// What is played for a task: a Try it's solution, or what a Predict asks about.
sim::Script script_of(const lesson::Task& task);

// A line under a task's prompt, which says how near it is to done.
struct Remark {
  enum class Mark { none, awaited, met, missed, detail };  // a detail goes with the one above

  Mark mark = Mark::none;
  lesson::RichText text;
};

class StepWork {
 public:
  virtual ~StepWork() = default;

  const Chapter& chapter() const { return *chapter_; }
  std::size_t step_index() const { return step_; }
  const progress::Progress& progress() const { return *progress_; }
  // Makes this step the one that Continue starts from.
  void note_place();

  std::optional<std::size_t> task_of(lesson::Task::Kind kind) const;
  bool task_done(std::size_t task) const;
  std::size_t hints_shown(std::size_t task) const { return hints_shown_[task]; }
  void show_hint(std::size_t task) { ++hints_shown_[task]; }
  std::optional<std::size_t> chosen(std::size_t task) const;
  void choose(std::size_t task, std::size_t choice);
  void finish(std::size_t task);

  virtual std::vector<Remark> remarks(std::size_t task, const lesson::Translator& tr) const = 0;
  // Why a goal that is reached has not counted, as the key of a sentence; or else null.
  virtual const char* why_not_done(std::size_t task) const = 0;
  // Plays a solution, or what a Predict asks about.
  virtual void play_out(std::size_t task) = 0;
  // Starts again from the learner's own sliders, with nobody else at the controls.
  virtual void try_alone() = 0;

  // The label of a Write's button.
  virtual const char* way_to_write() const { return "task.open_box"; }

  // These are for a program.
  virtual bool ends_in_sharing() const { return false; }
  virtual std::vector<std::string> offers(std::size_t /*task*/) const { return {}; }  // as labels
  virtual void take_offer(std::size_t /*task*/, const std::string& /*label*/) {}
  virtual const char* offer_to_start_over() const { return nullptr; }
  virtual void start_over() {}
  virtual std::string solution_code(std::size_t /*task*/) const { return ""; }
  virtual bool bug_is_on(std::size_t /*bug*/) const { return false; }
  virtual bool can_switch_bug(std::size_t /*bug*/) const { return false; }
  virtual void switch_bug(std::size_t /*bug*/) {}

  Way way;

 protected:
  StepWork(const Catalog& catalog, StepAt at, progress::Progress& progress);
  StepWork(StepWork&&) = default;

  const lesson::Step& step() const { return chapter().lesson().steps[step_]; }

  progress::Progress* progress_;

 private:
  std::string task_key(std::size_t task) const;

  const Chapter* chapter_;
  std::size_t step_;
  std::vector<std::size_t> hints_shown_;
};

}  // namespace shmup::course
