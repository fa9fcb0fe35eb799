// The part of Study that takes the learner's answers, from the box and from files, and judges them.
#include <algorithm>

#include "common/course/study.h"
#include "common/text/text.h"

namespace shmup::course {

bool Study::is_for_writing() const {
  return writable() &&
         (asks_for_formula() || chapter().step_writing(formula_->id) == play_.step_index());
}

bool Study::answer_is_secret() const {
  if (play_.bug() != nullptr || !asks_for_formula() || version_of(*formula_) != nullptr)
    return false;
  const Answer* const answer = answers_.chosen(formula_->id);
  return answer == nullptr || (answer->code != nullptr && !answer->passed);
}

void Study::write_loop(bool loop_in_box) {
  if (std::exchange(writing_loop_, loop_in_box) != loop_in_box) leave_counterexample();
  if (!loop_in_box) return;
  loop_outline_ = cpp::outline_of(bare_starter(chapter(), *loop()));
  answers_.let_fail(box_id());
  // The verdict under the box is the box's, so the scene must not go on with a file.
  if (!trim(typed()).empty()) answers_.work_in(box_id(), Answers::Place::box);
  install_own();
}

void Study::type(const std::string& text) {
  TypedText& typed = writing_loop_ ? loop_text_ : formula_text_;
  typed.replace(text);
  answers_.work_in(typed.id(), trim(text).empty() ? Answers::Place::file : Answers::Place::box);
  versions_aside_ = true;
  leave_counterexample();
  writing_loop_ ? read_typed_loop() : read_typed();
  typed.keep_replaced_versions();
}

const cpp::Function* Study::own_function() const {
  const Answer* const typed =
      writable() ? answers_.find(formula_->id, Answers::Place::box) : nullptr;
  return typed != nullptr && typed->function ? &*typed->function : nullptr;
}

cpp::Outcome Study::own_answer(std::span<const double> arguments) const {
  const auto file = running_files().find(formula_->id);
  if (file == running_files().end()) return cpp::evaluate(running(*formula_), arguments);
  const sim::Numbers& answer = file->second->call(arguments);
  return {cpp::make_value(formula_->function->signature.result, answer.empty() ? 0 : answer[0])};
}

void Study::use_own(const std::string& formula_id, bool own) {
  answers_.switch_to_mine(formula_id, own);
  install_own();
}

void Study::show_counterexample() {
  const bool means_loop = loop() != nullptr && (writing_loop_ || open_file() == loop()->id);
  const Loop* shown_loop = means_loop ? loop() : nullptr;
  if (!writable() && shown_loop == nullptr) return;
  const std::string& id = shown_loop != nullptr ? shown_loop->id : formula_->id;
  const OwnFile* file = own_file(id);
  const auto& typed_wrong = attempt_.verdict.counterexample;
  const formula::Inputs inputs = file != nullptr ? file->counterexample
                                 : typed_wrong   ? typed_wrong->inputs
                                                 : formula::Inputs();
  if (inputs.empty()) return;
  set_versions_aside();
  use_own(id, true);
  if (shown_loop == nullptr) return play_.stage(formula_->challenge->stage(inputs));
  // A loop's work shows only once things move.
  play_.stage(shown_loop->stage(inputs));
  play_.set_paused(false);
}

void Study::leave_counterexample() {
  if (play_.staged()) play_.give_back();
}

void Study::read_typed() {
  const std::string text = formula_text_.text();
  attempt_ = trim(text).empty() ? Attempt() : judge(*formula_, text, chapter().quantities);
  // The last text that could be read keeps the scene going through a half-typed line.
  if (!attempt_.problem) take_up_formula(*formula_, text, attempt_);
  install_own();
  if (!attempt_.verdict.passed) return;
  formula_text_.note_that_it_passes();
  finish_writing();
}

void Study::take_up_formula(const Formula& taught, const std::string& text,
                            const Attempt& attempt) {
  if (!attempt.function) return answers_.set_typed(taught.id, std::nullopt);
  answers_.set_typed(taught.id,
                     Answer{{.passed = attempt.verdict.passed}, text, attempt.function, &taught});
}

void Study::read_typed_loop() {
  loop_attempt_ = take_up_loop(chapter(), *loop(), loop_text_.text());
  if (loop_attempt_.passed) loop_text_.note_that_it_passes();
  install_own();
}

// The last text that ran without a fault keeps the scene going through a half-typed line.
LoopAttempt Study::take_up_loop(const Chapter& owner, const Loop& loop, const std::string& text) {
  if (trim(text).empty()) {
    answers_.set_typed(loop.id, std::nullopt);
    return {};
  }
  LoopAttempt attempt = judge(owner, loop, text);
  if (!attempt.code || attempt.problem) return attempt;
  const bool staged = attempt.example && loop.stage != nullptr;
  answers_.set_typed(
      loop.id, Answer{{runnable(*attempt.code, checked_reference(owner, loop)), attempt.passed,
                       staged ? attempt.example->inputs : sim::Numbers()}});
  return attempt;
}

void Study::take_files(const OwnFiles& files) {
  if (!answers_.set_files(files)) return;
  const auto file = writable() ? files.find(formula_->id) : files.end();
  if (file != files.end() && file->second.passed) finish_writing();
  install_own();
}

const OwnFile* Study::own_file(const std::string& id) const {
  const Answer* const answer = answers_.chosen(id);
  return answer != nullptr && answer->code != nullptr ? answer : nullptr;
}

void Study::open_file(const std::string& id) {
  answers_.open_file(id);
  if (!id.empty()) {
    versions_aside_ = true;
    leave_counterexample();
  }
  install_own();
}

const Loop* Study::loop() const {
  for (const Loop& declared : chapter().loops) {
    if (declared.step == step().id) return &declared;
  }
  return nullptr;
}

void Study::read_parts() {
  if (!chapter().can.run_own_parts) return;
  parts_.clear();
  for (const auto& owner : *catalog_) {
    for (const Formula& taught : owner->formulas) {
      if (!taught.challenge || !chapter().accepts(taught.id)) continue;
      const std::string text = TypedText(*progress_, taught.id).text();
      parts_.push_back({owner.get(), &taught, text.empty() ? Attempt() : judge(taught, text)});
      if (&taught != formula_) take_up_formula(taught, text, parts_.back().attempt);
    }
    for (const Loop& loop : owner->loops) {
      if (chapter().accepts(loop.id))
        take_up_loop(*owner, loop, TypedText(*progress_, loop.id).text());
    }
  }
  install_own();
}

bool Study::runs_a_failing_part() const {
  return !parts_.empty() &&
         std::any_of(chapter().accepted.begin(), chapter().accepted.end(),
                     [&](const auto& id) { return runs_mine(id) && !answers_.chosen(id)->passed; });
}

}  // namespace shmup::course
