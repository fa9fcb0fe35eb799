#include "common/course/study.h"

#include <algorithm>

#include "common/course/task/meter.h"

#include "common/text/text.h"

namespace shmup::course {
namespace {

using lesson::Task;

// Saved values that this release's sliders no longer accept are left out.
std::vector<sim::Assignment> saved_then(const Chapter& chapter, std::size_t step,
                                        const progress::Progress& progress,
                                        const std::vector<sim::Assignment>& changes) {
  std::vector<sim::Assignment> values;
  const auto saved = progress.sliders.find(step_key(chapter, step));
  if (saved != progress.sliders.end()) {
    for (const sim::Parameter& parameter : chapter.parameters) {
      const auto value = saved->second.find(parameter.key);
      if (value != saved->second.end() && parameter.accepts(value->second)) {
        values.push_back({parameter.key, value->second});
      }
    }
  }
  values.insert(values.end(), changes.begin(), changes.end());
  return values;
}

// A bug's values are only lent, so they are not among those that the scene goes back to.
std::vector<sim::Assignment> without_bugs_values(std::vector<sim::Assignment> values,
                                                 const Bug* bug) {
  if (bug == nullptr) return values;
  for (const sim::Assignment& telling : telling_values(*bug))
    std::erase_if(values, [&](const sim::Assignment& value) { return value.key == telling.key; });
  return values;
}

}  // namespace

Study::Study(const Catalog& catalog, const Chapter& chapter, std::size_t step_index,
             progress::Progress& progress, const std::vector<sim::Assignment>& changes,
             const Bug* bug)
    : StepWork(catalog, {&chapter, step_index}, progress),
      catalog_(&catalog),
      play_(chapter, step_index,
            saved_then(chapter, step_index, progress, without_bugs_values(changes, bug))),
      formula_(chapter.formula(step().directives.text("formula"))),
      formula_text_(progress, writable() ? formula_->id : ""),
      loop_text_(progress, loop() != nullptr ? loop()->id : ""),
      answers_(progress),
      versions_(catalog, chapter, progress),
      versions_aside_(asks_for_formula()) {
  for (const Task& task : step().tasks) {
    goals_.emplace_back();
    if (task.kind == Task::Kind::try_it) goals_.back().emplace(chapter, step_index, task);
  }
  if (!chapter.can.run_is_over.empty()) run_is_over_.emplace(chapter, chapter.can.run_is_over);
  std::vector<sim::Assignment> given = play_.changed_values();
  for (const sim::Assignment& saved : saved_then(chapter, step_index, progress, {}))
    std::erase(given, saved);
  play_.count_as_given(given);
  if (bug != nullptr) play_.show_bug_with(*bug, saved_then(chapter, step_index, progress, changes));
  if (asks_for_formula()) answers_.let_fail(formula_->id);
  follow_progress();
  read_parts();
  check_goals();
}

void Study::follow_progress() {
  const bool formula_changed = formula_text_.follow_progress();
  const bool loop_changed = loop_text_.follow_progress();
  if (formula_changed || loop_changed) leave_counterexample();
  if (formula_changed) read_typed();
  if (loop_changed) read_typed_loop();
  if (versions_.follow_progress()) install_own();
}

void Study::check_goals() {
  bool keys_awaited = false;
  for (std::size_t task = 0; task < goals_.size(); ++task) {
    const std::optional<Goal>& goal = goals_[task];
    if (!goal || task_done(task)) continue;
    keys_awaited = keys_awaited || goal->needs_keys;
    if (goal->reached.holds(play_.world()) && why_no_credit(*goal, play_) == nullptr) finish(task);
  }
  play_.start_over_at_first_key(keys_awaited);
}

void Study::remember() {
  for (const sim::Assignment& edit : play_.take_edits()) remember_slider(edit);
  const std::string& counted = chapter().can.high_score;
  if (counted.empty() || why_no_high_score(play_) != nullptr || runs_a_failing_part()) return;
  const double score = chapter().measure(play_.world(), counted).value();
  if (score > best_score()) progress_->best_scores[chapter().id] = score;
}

double Study::best_score() const {
  const auto best = progress_->best_scores.find(chapter().id);
  return best == progress_->best_scores.end() ? 0 : best->second;
}

void Study::remember_slider(const sim::Assignment& edit) {
  const std::size_t index = sim::index_of(chapter().parameters, edit.key);
  if (chapter().parameters[index].control == sim::Control::handle) return;
  const std::string key = step_key(chapter(), play_.step_index());
  std::map<std::string, double>& saved = progress_->sliders[key];
  saved[edit.key] = edit.value;
  if (edit.value == play_.preset(index)) saved.erase(edit.key);
  if (saved.empty()) progress_->sliders.erase(key);
}

void Study::reset_scene() {
  play_.reset();
  play_.take_edits();
  progress_->sliders.erase(step_key(chapter(), play_.step_index()));
}

std::vector<Remark> Study::remarks(std::size_t task, const lesson::Translator& tr) const {
  if (step().tasks[task].directives.find("meter") == nullptr || !goals_[task]) return {};
  return {{goal(task).reached.holds(play_.world()) ? Remark::Mark::met : Remark::Mark::none,
           {{meter_text(*this, task, tr)}}}};
}

const char* Study::why_not_done(std::size_t task) const {
  if (!goals_[task] || task_done(task) || !goal(task).reached.holds(play_.world())) return nullptr;
  return why_no_credit(goal(task), play_);
}

void Study::play_out(std::size_t task) {
  const Task& asked = step().tasks[task];
  set_versions_aside();
  play_.perform(script_of(asked), chapter().bug(asked.directives.text("bug")));
}

void Study::try_alone() {
  play_.hand_over(saved_then(chapter(), play_.step_index(), *progress_, {}));
}

bool Study::asks_for_formula() const {
  return task_of(Task::Kind::write).has_value();
}

void Study::finish_writing() {
  if (const auto task = task_of(Task::Kind::write)) finish(*task);
}

}  // namespace shmup::course
