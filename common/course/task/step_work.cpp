#include "common/course/task/step_work.h"

#include <algorithm>

namespace shmup::course {

sim::Script script_of(const lesson::Task& task) {
  return sim::parse_script(
      task.directives.text(task.kind == lesson::Task::Kind::try_it ? "solution" : "play"));
}

StepWork::StepWork(const Catalog& catalog, StepAt at, progress::Progress& progress)
    : way(way_from(at, progress, catalog)),
      progress_(&progress),
      chapter_(at.chapter),
      step_(at.step),
      hints_shown_(chapter_->lesson().steps.at(step_).tasks.size()) {}

// Continue could not find the files of someone's own lesson again.
void StepWork::note_place() {
  if (chapter().part != Part::opened) progress_->place = {chapter().id, step().id};
  progress_->last_steps[chapter().name_in_progress()] = step().id;
  if (step().tasks.empty()) progress_->finished.insert(step_key(chapter(), step_));
}

std::optional<std::size_t> StepWork::task_of(lesson::Task::Kind kind) const {
  for (std::size_t task = 0; task < step().tasks.size(); ++task) {
    if (step().tasks[task].kind == kind) return task;
  }
  return std::nullopt;
}

bool StepWork::task_done(std::size_t task) const {
  return progress_->finished.contains(task_key(task));
}

std::optional<std::size_t> StepWork::chosen(std::size_t task) const {
  const auto saved = progress_->answers.find(task_key(task));
  if (saved == progress_->answers.end()) return std::nullopt;
  const std::vector<std::string> ids = step().tasks[task].directives.words("choices");
  const auto found = std::find(ids.begin(), ids.end(), saved->second);
  if (found == ids.end()) return std::nullopt;
  return static_cast<std::size_t>(found - ids.begin());
}

void StepWork::choose(std::size_t task, std::size_t choice) {
  const lesson::Directives& directives = step().tasks[task].directives;
  const std::string id = directives.words("choices").at(choice);
  progress_->answers[task_key(task)] = id;
  if (id == directives.text("answer")) finish(task);
  play_out(task);
}

void StepWork::finish(std::size_t task) {
  progress_->finished.insert(task_key(task));
  for (std::size_t other = 0; other < step().tasks.size(); ++other) {
    if (!task_done(other)) return;
  }
  progress_->finished.insert(step_key(chapter(), step_));
}

std::string StepWork::task_key(std::size_t task) const {
  return step_key(chapter(), step_) + "/" + std::string(lesson::name_of(step().tasks[task].kind));
}

}  // namespace shmup::course
