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

// A bug's values are only lent, so they are not among those that the scene goes back to.
std::vector<sim::Assignment> without_bugs_values(std::vector<sim::Assignment> values,
                                                 const Bug* bug) {
  if (bug == nullptr) return values;
  for (const sim::Assignment& telling : telling_values(*bug))
    std::erase_if(values, [&](const sim::Assignment& value) { return value.key == telling.key; });
  return values;
}

// Absent: the file runs. "off": the reference does. "box": the typed formula is the learner's.
std::string file_choice_key(const std::string& id) {
  return "exercise." + id;
}

std::string file_choice(const progress::Progress& progress, const std::string& id) {
  const auto saved = progress.preferences.find(file_choice_key(id));
  return saved == progress.preferences.end() ? "" : saved->second;
}

bool is_in_use(const progress::Progress& progress, const std::string& id) {
  const auto saved = progress.formulas.find(id);
  return saved != progress.formulas.end() && saved->second.in_use;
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

StepAt step_to_continue(const progress::Progress& progress, const Catalog& catalog) {
  std::vector<StepAt> steps;
  for (const auto& chapter : catalog) {
    if (steps.empty() && chapter->id != progress.place.chapter) continue;
    const std::size_t first = steps.empty() ? resume_step(progress, *chapter) : 0;
    for (std::size_t step = first; step < chapter->lesson().steps.size(); ++step) {
      steps.push_back({chapter.get(), step});
      if (!step_finished(progress, *chapter, step)) return steps.back();
    }
  }
  return steps.empty() ? StepAt() : steps.front();
}

Study::Study(const Catalog& catalog, const Chapter& chapter, std::size_t step_index,
             progress::Progress& progress, const std::vector<sim::Assignment>& changes,
             const Bug* bug)
    : catalog_(&catalog),
      progress_(&progress),
      play_(chapter, step_index,
            saved_then(chapter, step_index, progress, without_bugs_values(changes, bug))),
      formula_(chapter.formula(step().directives.text("formula"))),
      hints_shown_(step().tasks.size()),
      formula_text_(progress, writable() ? formula_->id : ""),
      loop_text_(progress, loop() != nullptr ? loop()->id : "") {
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
  if (asks_for_formula()) switched_on_.insert(formula_->id);
  follow_progress();
  read_parts();
  check_goals();
}

void Study::note_place() {
  progress_->place = {chapter().id, step().id};
  progress_->last_steps[chapter().id] = step().id;
}

void Study::follow_progress() {
  const bool formula_changed = formula_text_.follow_progress();
  const bool loop_changed = loop_text_.follow_progress();
  if (formula_changed || loop_changed) leave_counterexample();
  if (formula_changed) read_typed();
  if (loop_changed) read_typed_loop();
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

bool Study::task_done(std::size_t task) const {
  return progress_->finished.contains(task_key(task));
}

void Study::play_out(std::size_t task) {
  const Task& asked = step().tasks[task];
  play_.perform(sim::parse_script(
                    asked.directives.text(asked.kind == Task::Kind::predict ? "play" : "solution")),
                chapter().bug(asked.directives.text("bug")));
}

void Study::try_alone() {
  play_.hand_over(saved_then(chapter(), play_.step_index(), *progress_, {}));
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
  if (play_.bug() != nullptr || !asks_for_formula()) return false;
  if (!file_has_the_say(formula_->id)) return !own_;
  const OwnFile* file = own_file(formula_->id);
  return file == nullptr || !file->passed;
}

// An open file that does not compile has no code, but the box's must not pass for it.
bool Study::file_has_the_say(const std::string& id) const {
  return open_file_ == id || own_file(id) != nullptr;
}

bool Study::asks_for_formula() const {
  return std::any_of(step().tasks.begin(), step().tasks.end(),
                     [](const Task& task) { return task.kind == Task::Kind::write; });
}

void Study::write_loop(bool loop_in_box) {
  if (std::exchange(writing_loop_, loop_in_box) != loop_in_box) leave_counterexample();
  if (!loop_in_box) return;
  loop_outline_ = cpp::outline_of(bare_starter(chapter(), *loop()));
  put_box_first();
  install_own();
}

// The verdict under the box is the box's, so the scene must not go on with a file.
void Study::put_box_first() {
  if (files_.contains(box_id()) && !trim(typed()).empty())
    progress_->preferences[file_choice_key(box_id())] = "box";
  switched_on_.insert(box_id());
}

void Study::type(const std::string& text) {
  TypedText& typed = writing_loop_ ? loop_text_ : formula_text_;
  typed.replace(text);
  progress_->preferences.erase(file_choice_key(typed.id()));
  put_box_first();
  leave_counterexample();
  writing_loop_ ? read_typed_loop() : read_typed();
  typed.keep_replaced_versions();
}

cpp::Outcome Study::own_answer(std::span<const double> arguments) const {
  const auto file = running_files().find(formula_->id);
  if (file == running_files().end()) return cpp::evaluate(running(*formula_), arguments);
  const sim::Numbers& answer = file->second->call(arguments);
  return {cpp::make_value(formula_->function->signature.result, answer.empty() ? 0 : answer[0])};
}

void Study::use_own(const std::string& formula_id, bool own) {
  if (saved_file(formula_id) == nullptr) {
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
  const bool means_loop = loop() != nullptr && (writing_loop_ || open_file_ == loop()->id);
  const Loop* shown_loop = means_loop ? loop() : nullptr;
  if (!writable() && shown_loop == nullptr) return;
  const std::string& id = shown_loop != nullptr ? shown_loop->id : formula_->id;
  const OwnFile* file = own_file(id);
  const auto& typed_wrong = attempt_.verdict.counterexample;
  const formula::Inputs inputs = file != nullptr ? file->counterexample
                                 : typed_wrong   ? typed_wrong->inputs
                                                 : formula::Inputs();
  if (inputs.empty()) return;
  use_own(id, true);
  if (shown_loop == nullptr) return play_.stage(formula_->challenge->stage(inputs));
  // A loop's work shows only once things move.
  play_.stage(shown_loop->stage(inputs));
  play_.set_paused(false);
}

void Study::leave_counterexample() {
  if (play_.staged()) play_.give_back();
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
  const std::string text = formula_text_.text();
  const bool blank = trim(text).empty();
  attempt_ = blank ? Attempt() : judge(*formula_, text, chapter().quantities);
  if (blank) own_.reset();
  if (attempt_.function) own_ = {text, *attempt_.function, attempt_.verdict.passed};
  install_own();
  if (!attempt_.verdict.passed) return;
  formula_text_.note_that_it_passes();
  finish_writing();
}

void Study::read_typed_loop() {
  loop_attempt_ = take_up_loop(chapter(), *loop(), loop_text_.text());
  if (loop_attempt_.passed) loop_text_.note_that_it_passes();
  install_own();
}

// The last text that ran without a fault keeps the scene going through a half-typed line.
LoopAttempt Study::take_up_loop(const Chapter& owner, const Loop& loop, const std::string& text) {
  if (trim(text).empty()) {
    typed_loops_.erase(loop.id);
    return {};
  }
  LoopAttempt attempt = judge(owner, loop, text);
  if (!attempt.code || attempt.problem) return attempt;
  const bool staged = attempt.example && loop.stage != nullptr;
  typed_loops_[loop.id] = {runnable(*attempt.code, loop.reference), attempt.passed,
                           staged ? attempt.example->inputs : sim::Numbers()};
  return attempt;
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
  install_own();
}

const OwnFile* Study::own_file(const std::string& id) const {
  const OwnFile* file = saved_file(id);
  const auto typed = typed_loops_.find(id);
  return file != nullptr || open_file_ == id || typed == typed_loops_.end() ? file : &typed->second;
}

const OwnFile* Study::saved_file(const std::string& id) const {
  const auto found = files_.find(id);
  return found == files_.end() || file_choice(*progress_, id) == "box" ? nullptr : &found->second;
}

void Study::open_file(const std::string& id) {
  open_file_ = id;
  if (id.empty()) return install_own();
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
    if (file == nullptr || !belongs) continue;
    const bool is_on = saved_file(id) != nullptr ? file_choice(*progress_, id) != "off"
                                                 : is_in_use(*progress_, id);
    if (is_on && (file->passed || switched_on_.contains(id))) remotes[id] = file->code;
  }
  return remotes;
}

const cpp::Function& Study::running(const Formula& taught) const {
  if (!play_.code().texts.contains(taught.id)) return *taught.function;
  return play_.watching() ? replayed_.at(taught.id) : running_.at(taught.id).function;
}

Author Study::author_of(const Formula& taught) const {
  if (!play_.code().texts.contains(taught.id)) return Author::course;
  return play_.watching() ? Author::replay : Author::learner;
}

bool Study::runs_mine(const std::string& id) const {
  return !play_.watching() && (play_.code().texts.contains(id) || running_files().contains(id));
}

std::size_t Study::own_count() const {
  return play_.watching() ? 0 : play_.code().texts.size() + running_files().size();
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
    for (const Loop& loop : owner->loops) {
      if (chapter().accepts(loop.id))
        take_up_loop(*owner, loop, TypedText(*progress_, loop.id).text());
    }
  }
  install_own();
}

bool Study::runs_a_failing_part() const {
  const sim::Remotes& files = running_files();
  const auto failing_file = [&](const auto& entry) {
    const OwnFile* file = own_file(entry.first);
    return file != nullptr && !file->passed;
  };
  const auto failing_formula = [&](const auto& entry) {
    return !entry.second.passed && runs_mine(entry.first);
  };
  return !parts_.empty() && (std::any_of(running_.begin(), running_.end(), failing_formula) ||
                             std::any_of(files.begin(), files.end(), failing_file));
}

void Study::watch(const Replay& replay) {
  std::map<std::string, cpp::Function> functions;
  sim::Overrides overrides;
  for (const auto& [id, text] : replay.formulas) {
    const Formula& taught = *chapter_with_challenge(*catalog_, id).formula(id);
    const cpp::Parsed parsed = cpp::parse_answer(taught.function->signature, text);
    if (!parsed.function) throw BadInput(parsed.problem->message);
    overrides.formulas[id] = runnable(functions[id] = *parsed.function, taught);
  }
  play_.load(replay, overrides);
  replayed_ = std::move(functions);
}

void Study::install_own() {
  running_.clear();
  const auto install = [&](const std::string& id, const Running& own) {
    if (!file_has_the_say(id) && is_in_use(*progress_, id) &&
        (own.passed || switched_on_.contains(id)))
      running_[id] = own;
  };
  for (const auto& [owner, taught, attempt] : parts_) {
    if (!attempt.function || taught == formula_) continue;
    install(taught->id,
            {progress_->formulas[taught->id].text, *attempt.function, attempt.verdict.passed});
  }
  if (own_) install(formula_->id, *own_);
  Code code = {.overrides = {.files = files_to_run()}};
  for (const auto& [id, own] : running_) {
    code.overrides.formulas[id] =
        runnable(own.function, *chapter_with_challenge(*catalog_, id).formula(id));
    code.texts[id] = own.text;
  }
  play_.use(code);
}

}  // namespace shmup::course
