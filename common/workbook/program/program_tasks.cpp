// The half of ProgramStep that judges its tasks.
#include <algorithm>

#include "common/text/text.h"
#include "common/workbook/program/program_step.h"

namespace shmup::workbook {
namespace {

using lesson::Task;
using Mark = course::Remark::Mark;

constexpr const char* offer_of_run = "task.watch_check";
constexpr const char* offer_of_ours = "task.use_ours";

}  // namespace

bool ProgramStep::is_unwritten(const std::string& function) const {
  return writing_ && writing_->signature().name == function &&
         with_sliders_of(source_, ours_) == ours_;
}

void ProgramStep::read_functions() {
  unreadable_.reset();
  verdict_.reset();
  try {
    const std::string shown = directives().text("formula");
    if (!shown.empty()) formula_ = formula_in(source_, shown, *scenes_);
    if (const auto defined = function_in(source_, shown))
      formula_text_ = lesson::region_of("", source_, *defined).text_from(defined->first);
    if (!writing_ || is_unwritten(writing_->signature().name)) return;
    verdict_ = writing_->judge(formula_in(source_, writing_->signature().name, *scenes_));
    if (verdict_->passed) finish(task_of(Task::Kind::write).value());
  } catch (const BadInput& refused) {
    unreadable_ = refused.message;
  }
}

void ProgramStep::check_goals(const studio::GamePlay& play, bool keys_pressed) {
  touched_ = touched_ || keys_pressed;
  if (!goal_ || !play.is_up_to_date()) return;
  const std::size_t task = task_of(Task::Kind::try_it).value();
  goal_holds_ = holds_in(play.game_world(), *goal_);
  meter_ = value_in(play.game_world(), step().tasks[task].directives.text("meter"));
  if (keys_pressed && !goal_holds_) keys_were_lent_ = false;
  if (goal_holds_ && why_goal_does_not_count(task) == nullptr) finish(task);
}

const char* ProgramStep::why_goal_does_not_count(std::size_t task) const {
  const sim::Script solution = course::script_of(step().tasks[task]);
  const SliderValues usual = slider_values(ours_);
  for (const auto& [name, value] : lent_) {
    if (!usual.contains(name) || value != usual.at(name)) return "credit.given";
  }
  if (without_bugs(source_) != source_) return "credit.bug";
  if (keys_were_lent_ && !solution.holds.empty()) return "credit.script";
  return touched_ ? nullptr : "credit.untouched";
}

bool ProgramStep::keep_trying(const studio::GamePlay& play,
                              const std::function<bool()>& out_of_time) {
  if (!build_goal_ || !play.has_code() || !play.is_up_to_date()) return false;
  if (!trial_ || trial_->build() != play.picture().build)
    trial_.emplace(*build_goal_, play.picture().build);
  if (trial_->is_over()) return false;
  if (!trial_->go_on(out_of_time)) return true;
  result_ = trial_->result();
  const std::size_t task = task_of(Task::Kind::build).value();
  if (result_->passed() && !was_taken_from_us()) finish(task);
  return true;
}

const std::string& ProgramStep::solution_of(std::size_t task) const {
  return workbook_->programs().at(step().tasks[task].directives.text("solution"));
}

const char* ProgramStep::why_not_done(std::size_t task) const {
  const bool is_goal = step().tasks[task].kind == Task::Kind::try_it;
  return is_goal && goal_holds_ && !task_done(task) ? why_goal_does_not_count(task) : nullptr;
}

std::vector<course::Remark> ProgramStep::remarks(std::size_t index,
                                                 const lesson::Translator& tr) const {
  const Task& task = chapter().lesson(tr.language).steps[step_index()].tasks[index];
  if (task.kind == Task::Kind::try_it) {
    const std::string name = task.directives.text("meter");
    const std::string number = meter_ ? pretty_number(*meter_) : "–";
    return {{goal_holds_ ? Mark::met : Mark::none,
             {{name, lesson::Span::Style::code}, {" = " + number}}}};
  }
  if (task.kind == Task::Kind::write && unreadable_) return {{Mark::none, {{tr(*unreadable_)}}}};
  if (task.kind == Task::Kind::write && verdict_)
    return writing_.value().remarks(*verdict_, task, tr);
  if (task.kind != Task::Kind::build) return {};
  std::vector<course::Remark> all = remarks_on(result_.value_or(TrialResult()), task, tr);
  if (result_ && result_->passed() && !task_done(index) && was_taken_from_us())
    all.push_back({Mark::none, {{tr("task.is_ours")}}});
  return all;
}

void ProgramStep::play_out(std::size_t task) {
  const Task& asked = step().tasks[task];
  const sim::Script script = course::script_of(asked);
  lent_ = values_set_by(script);
  lent_.merge(slider_values(ours_));
  keys_were_lent_ = !script.holds.empty();
  std::string shown = with_values(without_bugs(source_), lent_);
  if (const std::string bug = asked.directives.text("bug"); !bug.empty())
    shown = with_bug_on(shown, bug_named(step(), bug));
  wish_for(shown);
  wish_.keys = script.holds.empty() ? demonstration() : script;
  wish_.keys->until = script.until;
}

void ProgramStep::try_alone() {
  lent_.clear();
  keys_were_lent_ = touched_ = false;
  wish_for(saved_source());
  wish_.keys = demonstration();
}

std::vector<std::string> ProgramStep::offers(std::size_t index) const {
  const Task& task = step().tasks[index];
  std::vector<std::string> labels;
  if (task.kind != Task::Kind::build) return labels;
  if (result_ && result_->failing_keys.until > 0) labels.emplace_back(offer_of_run);
  if (hints_shown(index) >= task.notes.size()) labels.emplace_back(offer_of_ours);
  return labels;
}

void ProgramStep::take_offer(std::size_t task, const std::string& label) {
  if (label == offer_of_run) wish_.keys = result_.value().failing_keys;
  if (label == offer_of_ours) take_ours(solution_of(task));
}

std::string ProgramStep::solution_code(std::size_t task) const {
  if (step().tasks[task].kind != Task::Kind::build) return "";
  return added_lines(wording().translated(ours_), wording().translated(solution_of(task)),
                     {language_});
}

}  // namespace shmup::workbook
