// The half of ProgramStep that looks after the text.
#include "common/workbook/program/program_step.h"

#include <algorithm>

#include "common/progress/versions.h"
#include "common/text/text.h"

namespace shmup::workbook {
namespace {

constexpr std::string_view game_prefix = "game:";

// The same on every system, unlike std::hash.
std::string fingerprint_of(std::string_view text) {
  std::uint32_t sum = 0;
  for (const char byte : text) sum = sum * 31 + static_cast<unsigned char>(byte);
  return std::to_string(sum);
}

}  // namespace

ProgramStep::ProgramStep(const course::Catalog& scenes, course::StepAt at,
                         progress::Progress& progress, lesson::Language language)
    : StepWork(scenes, at, progress),
      workbook_(at.chapter->workbook->shared_from_this()),
      scenes_(&scenes),
      language_(language),
      ours_(opening_program(*workbook_, step())),
      typed_(progress, shows_own_game() ? "" : chapter().name_in_progress() + ":" + step().id) {
  typed_.follow_progress();
  source_ = saved_source();
  for (const lesson::Task& task : step().tasks) {
    using Kind = lesson::Task::Kind;
    if (task.kind == Kind::try_it) goal_ = condition_from(task.directives.text("goal"));
    if (task.kind == Kind::write)
      writing_.emplace(task, staged_program(*workbook_, step()), scenes);
    if (task.kind == Kind::build) build_goal_ = read_build_goal(task);
  }
  wish_.keys = demonstration();
}

std::string ProgramStep::game_key() const {
  const std::string& shared = workbook_->wording(lesson::Language::en).game_name();
  return std::string(game_prefix) + (shared.empty() ? chapter().name_in_progress() : shared);
}

std::string ProgramStep::own_game() const {
  const auto found = progress_->answers.find(game_key());
  return shows_own_game() && found != progress_->answers.end() ? found->second : "";
}

void ProgramStep::adopt_game(const std::string& name) {
  if (shows_own_game()) progress_->answers[game_key()] = name;
}

void follow_renaming(progress::Progress& progress, const std::string& from, const std::string& to) {
  for (auto& [key, name] : progress.answers) {
    if (key.starts_with(game_prefix) && name == from) name = to;
  }
}

studio::Game ProgramStep::opening_game() const {
  const bool is_named = shows_own_game() && !wording().game_name().empty();
  return {
      studio::as_game_name(is_named ? wording().game_name() : chapter().lesson(language_).title),
      wording().translated(source_)};
}

std::string ProgramStep::saved_source() const {
  const std::string code = typed_.text().empty() ? ours_ : typed_.text();
  const auto sliders = progress_->sliders.find(step_key(chapter(), step_index()));
  return sliders == progress_->sliders.end() ? code : with_values(code, sliders->second);
}

// Sliders are saved apart from the code, so that they still fit when the lesson changes.
void ProgramStep::save() {
  const std::string plain = without_bugs(source_);
  const std::string code = with_sliders_of(plain, ours_);
  if (const std::string text = code == ours_ ? "" : code; text != typed_.text())
    typed_.replace(text);

  const std::string key = step_key(chapter(), step_index());
  SliderValues& saved = progress_->sliders[key];
  const SliderValues now = slider_values(plain);
  for (const auto& [name, usual] : slider_values(ours_)) {
    if (!now.contains(name) || lent_.contains(name)) continue;
    saved[name] = now.at(name);
    if (saved[name] == usual) saved.erase(name);
  }
  if (saved.empty()) progress_->sliders.erase(key);
}

void ProgramStep::wish_for(const std::string& source) {
  wish_.source = wording().translated(source);
  wish_.is_the_same_code = false;
}

void ProgramStep::lend(const std::vector<sim::Assignment>& values, const std::string& bug) {
  source_ = studio::with_sliders_at(source_, values);
  for (const auto& [name, value] : values) lent_[name] = value;
  if (!bug.empty()) source_ = with_bug_on(source_, bug_named(step(), bug));
}

const char* ProgramStep::offer_to_start_over() const {
  if (source_ == ours_) return nullptr;
  return shows_own_game() ? "program.start_from_ours" : "program.put_back";
}

void ProgramStep::start_over() {
  take_ours(ours_);
}

// History keeps a game that is replaced, and the other versions keep a program.
void ProgramStep::take_ours(const std::string& source) {
  if (const std::string code = typed_.text(); !code.empty()) {
    typed_.replace("");
    progress::keep_as_spare(*progress_, typed_.id(), code);
  }
  progress_->answers[game_key() + ":ours"] = fingerprint_of(source);
  lent_.clear();
  wish_for(source);
  wish_.keys = demonstration();
}

// One may well type the very same as ours, and then it is one's own.
bool ProgramStep::was_taken_from_us() const {
  const auto taken = progress_->answers.find(game_key() + ":ours");
  return taken != progress_->answers.end() && taken->second == fingerprint_of(source_);
}

void ProgramStep::follow_text(const std::string& shown, bool by_learner) {
  source_ = wording().as_written(shown);
  if (!found_) found_ = shows_own_game() ? source_ : ours_;
  touched_ = touched_ || by_learner;
  const SliderValues now = slider_values(source_);
  std::erase_if(lent_, [&](const auto& lent) {
    return now.contains(lent.first) && now.at(lent.first) != lent.second;
  });
  if (by_learner && !shows_own_game()) save();
  read_functions();
}

// Another window may have changed the learner's version.
void ProgramStep::follow_surroundings(lesson::Language language) {
  const bool was_saved_elsewhere = typed_.follow_progress();
  const bool is_translated = std::exchange(language_, language) != language && own_game().empty();
  if (!was_saved_elsewhere && !is_translated) return;
  wish_for(was_saved_elsewhere ? saved_source() : source_);
  wish_.is_the_same_code = true;
}

std::string ProgramStep::without_bugs(std::string source) const {
  for (const lesson::Task* bug : bugs_switched_)
    source = with_bug(source, *bug, false).value_or(source);
  return source;
}

std::string ProgramStep::with_bug_on(const std::string& source, const lesson::Task& bug) {
  bugs_switched_.insert(&bug);
  return with_bug(source, bug, true).value_or(source);
}

bool ProgramStep::bug_is_on(std::size_t bug) const {
  return bugs_switched_.contains(&step().bugs[bug]) && with_bug(source_, step().bugs[bug], false);
}

bool ProgramStep::can_switch_bug(std::size_t bug) const {
  return with_bug(without_bugs(source_), step().bugs[bug], true).has_value();
}

void ProgramStep::switch_bug(std::size_t bug) {
  const std::string plain = without_bugs(source_);
  wish_for(bug_is_on(bug) ? plain : with_bug_on(plain, step().bugs[bug]));
  wish_.shows_change = true;
}

std::vector<bool> ProgramStep::lines_in_focus() const {
  const std::string focus = directives().text("focus");
  const auto function = function_in(source_, !focus.empty() ? ""
                                             : writing_     ? writing_->signature().name
                                                            : directives().text("formula"));
  const std::string plain = without_bugs(source_);  // which has the same lines
  std::vector<bool> marked;
  for (const std::string_view line : split_lines(plain)) {
    const auto number = static_cast<int>(marked.size());
    marked.push_back(function ? function->first <= number && number <= function->last
                              : lesson::in_focus(line, focus));
  }
  return marked;
}

std::vector<bool> ProgramStep::changed_lines() const {
  const std::string before = found_.value_or(ours_);
  const std::string now = with_sliders_of(source_, before);
  const std::vector<std::string_view> lines = split_lines(now);
  std::vector<bool> changed(lines.size());
  for (const auto [kind, line] : lesson::differences(split_lines(before), lines)) {
    if (kind == lesson::DiffLine::Kind::added) changed[static_cast<std::size_t>(line)] = true;
  }
  return changed;
}

}  // namespace shmup::workbook
