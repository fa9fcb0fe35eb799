#include "common/course/study.h"

#include <algorithm>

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

std::optional<Goal> goal_of(const Chapter& chapter, const Task& task) {
  if (task.kind != Task::Kind::try_it) return std::nullopt;
  Goal goal{SceneExpression(chapter, task.directives.text("goal"))};
  const std::string target = task.directives.text("target");
  if (!target.empty()) goal.target.emplace(chapter, target);
  return goal;
}

// Absent: the file runs. "off": the reference does. "box": the typed formula is the learner's.
std::string file_choice_key(const std::string& id) {
  return "exercise." + id;
}

std::string file_choice(const progress::Progress& progress, const std::string& id) {
  const auto saved = progress.preferences.find(file_choice_key(id));
  return saved == progress.preferences.end() ? "" : saved->second;
}

}  // namespace

std::string step_key(const Chapter& chapter, std::size_t step) {
  return chapter.id + "/" + chapter.lesson().steps[step].id;
}

bool step_finished(const progress::Progress& progress, const Chapter& chapter, std::size_t step) {
  return progress.finished.contains(step_key(chapter, step));
}

std::size_t resume_step(const progress::Progress& progress, const Chapter& chapter) {
  const auto last = progress.last_steps.find(chapter.id);
  const std::vector<lesson::Step>& steps = chapter.lesson().steps;
  for (std::size_t i = 0; last != progress.last_steps.end() && i < steps.size(); ++i) {
    if (steps[i].id == last->second) return i;
  }
  return 0;
}

Study::Study(const Catalog& catalog, const Chapter& chapter, std::size_t step_index,
             progress::Progress& progress, const std::vector<sim::Assignment>& changes)
    : catalog_(&catalog),
      progress_(&progress),
      play_(chapter, step_index, saved_then(chapter, step_index, progress, changes)),
      formula_(chapter.formula(step().directives.text("formula"))),
      hints_shown_(step().tasks.size()) {
  for (const Task& task : step().tasks) goals_.push_back(goal_of(chapter, task));
  progress.place = {chapter.id, step().id};
  progress.last_steps[chapter.id] = step().id;
  if (asks_for_formula()) switched_on_.insert(formula_->id);
  if (!typed().empty()) read_typed();
  read_parts();
}

void Study::check_goals() {
  if (!play_.touched() || showing_counterexample()) return;
  for (std::size_t task = 0; task < goals_.size(); ++task) {
    if (goals_[task] && goals_[task]->reached.holds(play_.world())) finish(task);
  }
}

void Study::remember() {
  for (const sim::Assignment& edit : play_.take_edits()) remember_slider(edit);
  const std::string& counted = chapter().can.high_score;
  if (counted.empty() || !play_.by_the_rules() || runs_a_failing_part()) return;
  const double score = chapter().measure(play_.world(), counted).value();
  if (score > best_score()) progress_->best_scores[chapter().id] = score;
}

double Study::best_score() const {
  const auto best = progress_->best_scores.find(chapter().id);
  return best == progress_->best_scores.end() ? 0 : best->second;
}

void Study::remember_slider(const sim::Assignment& edit) {
  const std::size_t index = sim::index_of(chapter().parameters, edit.key);
  if (showing_counterexample() || chapter().parameters[index].control == sim::Control::handle)
    return;
  const std::string key = step_key(chapter(), play_.step_index());
  std::map<std::string, double>& saved = progress_->sliders[key];
  saved[edit.key] = edit.value;
  if (edit.value == play_.preset(index)) saved.erase(edit.key);
  if (saved.empty()) progress_->sliders.erase(key);
}

void Study::reset_scene() {
  before_counterexample_.reset();
  play_.reset();
  play_.take_edits();
  progress_->sliders.erase(step_key(chapter(), play_.step_index()));
}

bool Study::task_done(std::size_t task) const {
  return progress_->finished.contains(task_key(task));
}

void Study::play_out(std::size_t task) {
  const Task& asked = step().tasks[task];
  before_counterexample_.reset();
  play_.perform(sim::parse_script(
                    asked.directives.text(asked.kind == Task::Kind::predict ? "play" : "solution")),
                chapter().bug(asked.directives.text("bug")));
}

std::optional<std::size_t> Study::chosen(std::size_t task) const {
  const auto saved = progress_->answers.find(task_key(task));
  if (saved == progress_->answers.end()) return std::nullopt;
  const std::vector<std::string> ids = step().tasks[task].directives.words("choices");
  const auto found = std::find(ids.begin(), ids.end(), saved->second);
  if (found == ids.end()) return std::nullopt;
  return static_cast<std::size_t>(found - ids.begin());
}

void Study::choose(std::size_t task, std::size_t choice) {
  const lesson::Directives& directives = step().tasks[task].directives;
  const std::string id = directives.words("choices").at(choice);
  progress_->answers[task_key(task)] = id;
  if (id == directives.text("answer")) finish(task);
  play_out(task);
}

bool Study::answer_is_secret() const {
  if (own_ || play_.bug() != nullptr || !asks_for_formula()) return false;
  const OwnFile* file = own_file(formula_->id);
  return file == nullptr || !file->passed;
}

bool Study::asks_for_formula() const {
  return std::any_of(step().tasks.begin(), step().tasks.end(),
                     [](const Task& task) { return task.kind == Task::Kind::write; });
}

std::string Study::typed() const {
  if (!writable()) return {};
  const auto saved = progress_->formulas.find(formula_->id);
  return saved == progress_->formulas.end() ? std::string() : saved->second.text;
}

void Study::type(const std::string& text) {
  progress_->formulas[formula_->id] = {text, true};
  progress_->preferences.erase(file_choice_key(formula_->id));
  if (files_.contains(formula_->id) && !trim(text).empty()) {
    progress_->preferences[file_choice_key(formula_->id)] = "box";
  }
  switched_on_.insert(formula_->id);
  leave_counterexample();
  read_typed();
}

cpp::Outcome Study::own_answer(std::span<const double> arguments) const {
  const auto file = running_files().find(formula_->id);
  if (file == running_files().end()) return cpp::evaluate(running(*formula_), arguments);
  const sim::Numbers& answer = file->second->call(arguments);
  return {cpp::make_value(formula_->function->signature.result, answer.empty() ? 0 : answer[0])};
}

void Study::use_own(const std::string& formula_id, bool own) {
  if (own_file(formula_id) == nullptr) {
    progress_->formulas[formula_id].in_use = own;
  } else if (own) {
    progress_->preferences.erase(file_choice_key(formula_id));
  } else {
    progress_->preferences[file_choice_key(formula_id)] = "off";
  }
  switched_on_.insert(formula_id);
  install_own();
}

void Study::show_counterexample() {
  const Loop* shown_loop = loop();
  if (!writable() && shown_loop == nullptr) return;
  const std::string& id = shown_loop != nullptr ? shown_loop->id : formula_->id;
  const OwnFile* file = own_file(id);
  const auto& typed_wrong = attempt_.verdict.counterexample;
  const formula::Inputs inputs = file != nullptr ? file->counterexample
                                 : typed_wrong   ? typed_wrong->inputs
                                                 : formula::Inputs();
  if (inputs.empty()) return;
  if (!before_counterexample_) before_counterexample_ = play_.changed_values();
  use_own(id, true);
  if (shown_loop == nullptr) return play_.stage(formula_->challenge->stage(inputs));
  // A loop's work shows only once things move.
  play_.stage(shown_loop->stage(inputs));
  play_.set_paused(false);
}

void Study::leave_counterexample() {
  if (!before_counterexample_) return;
  play_.restart_with(*before_counterexample_);
  before_counterexample_.reset();
}

std::string Study::task_key(std::size_t task) const {
  return step_key(chapter(), play_.step_index()) + "/" +
         std::string(lesson::name_of(step().tasks[task].kind));
}

void Study::finish(std::size_t task) {
  progress_->finished.insert(task_key(task));
  for (std::size_t other = 0; other < step().tasks.size(); ++other) {
    if (!task_done(other)) return;
  }
  progress_->finished.insert(step_key(chapter(), play_.step_index()));
}

void Study::read_typed() {
  const std::string text = typed();
  const bool blank = trim(text).empty();
  attempt_ = blank ? Attempt() : judge(*formula_, text, chapter().quantities);
  if (blank) own_.reset();
  if (attempt_.function) own_ = {text, *attempt_.function, attempt_.verdict.passed};
  install_own();
  if (attempt_.verdict.passed) finish_writing();
}

void Study::finish_writing() {
  for (std::size_t task = 0; task < step().tasks.size(); ++task) {
    if (step().tasks[task].kind == Task::Kind::write) finish(task);
  }
}

void Study::take_files(const OwnFiles& files) {
  if (files == files_) return;
  files_ = files;
  if (writable() && files_.contains(formula_->id) && files_[formula_->id].passed) finish_writing();
  if (!watching_) install_own();
}

const OwnFile* Study::own_file(const std::string& id) const {
  const auto found = files_.find(id);
  return found == files_.end() || file_choice(*progress_, id) == "box" ? nullptr : &found->second;
}

void Study::open_file(const std::string& id) {
  open_file_ = id;
  if (id.empty()) return;
  leave_counterexample();
  progress_->preferences.erase(file_choice_key(id));
  switched_on_.insert(id);
  install_own();
}

const Loop* Study::loop() const {
  for (const Loop& declared : chapter().loops) {
    if (declared.step == step().id) return &declared;
  }
  return nullptr;
}

sim::Remotes Study::files_to_run() const {
  sim::Remotes remotes;
  for (const std::string& id : chapter().accepted) {
    const OwnFile* file = own_file(id);
    const bool belongs = chapter().can.run_own_parts || (writable() && id == formula_->id) ||
                         (loop() != nullptr && id == loop()->id);
    if (file != nullptr && belongs && file_choice(*progress_, id) != "off" &&
        (file->passed || switched_on_.contains(id))) {
      remotes[id] = file->code;
    }
  }
  return remotes;
}

const cpp::Function& Study::running(const Formula& taught) const {
  return runs_own(taught) ? running_.at(taught.id).function : *taught.function;
}

void Study::read_parts() {
  if (!chapter().can.run_own_parts) return;
  parts_.clear();
  for (const auto& owner : *catalog_) {
    for (const Formula& taught : owner->formulas) {
      if (!taught.challenge || !chapter().accepts(taught.id)) continue;
      const auto saved = progress_->formulas.find(taught.id);
      parts_.push_back(
          {owner.get(), &taught,
           saved == progress_->formulas.end() ? Attempt() : judge(taught, saved->second.text)});
    }
  }
  install_own();
}

bool Study::runs_a_failing_part() const {
  const sim::Remotes& files = running_files();
  const auto failing_file = [&](const auto& entry) {
    return files_.contains(entry.first) && !files_.at(entry.first).passed;
  };
  const auto failing_formula = [](const auto& entry) { return !entry.second.passed; };
  return !parts_.empty() && (std::any_of(running_.begin(), running_.end(), failing_formula) ||
                             std::any_of(files.begin(), files.end(), failing_file));
}

std::optional<Replay> Study::replay() const {
  std::optional<Replay> recorded = play_.replay();
  for (const auto& [id, own] : running_) {
    if (recorded) recorded->formulas[id] = own.text;
  }
  return recorded;
}

void Study::watch(const Replay& replay) {
  running_.clear();
  for (const auto& [id, text] : replay.formulas) {
    const Formula& taught = *chapter_with_challenge(*catalog_, id).formula(id);
    const Attempt attempt = judge(taught, text);
    if (!attempt.function) throw BadInput(attempt.problem->message);
    running_[id] = {text, *attempt.function, attempt.verdict.passed};
  }
  watching_ = true;
  hand_over_formulas({});
  play_.load(replay);
}

void Study::install_own() {
  watching_ = false;
  running_.clear();
  const auto install = [&](const std::string& id, const Running& own) {
    if (own_file(id) == nullptr && progress_->formulas[id].in_use &&
        (own.passed || switched_on_.contains(id)))
      running_[id] = own;
  };
  for (const auto& [owner, taught, attempt] : parts_) {
    if (!attempt.function || taught == formula_) continue;
    install(taught->id,
            {progress_->formulas[taught->id].text, *attempt.function, attempt.verdict.passed});
  }
  if (own_) install(formula_->id, *own_);
  hand_over_formulas(files_to_run());
}

void Study::hand_over_formulas(const sim::Remotes& files) {
  const sim::Overrides& before = play_.own_formulas();
  if (running_.empty() && before.formulas.empty() && files == before.files) return;
  sim::Overrides overrides = {.files = files};
  for (const auto& [id, own] : running_) overrides.formulas[id] = runnable(own.function);
  play_.use(overrides);
}

}  // namespace shmup::course
