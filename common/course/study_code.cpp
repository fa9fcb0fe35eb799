// The part of Study that puts the scene's code together, and says whose each piece is.
#include <algorithm>

#include "common/course/study.h"

namespace shmup::course {

namespace {

// A step may teach a first try at a function, while its scene runs on the final one. Once the first
// try is changed, the scene has to run on that.
sim::Versions edits_of_step(const Play& play, const sim::Versions& versions) {
  const std::string runs = play.directives().text("runs");
  const std::string& folder = play.chapter().folder;
  const std::size_t sign = runs.find(" = ");
  const std::string key = key_of_listed(folder, runs.substr(0, sign));
  if (runs.empty() || versions.contains(key) ||
      !versions.contains(key_of_listed(folder, play.directives().text("formula"))))
    return {};
  const std::string head = play.chapter().taught->source().find(key)->head();
  return {{key, head + "{ return " + runs.substr(sign + 3) + "; }"}};
}

// The first tries among them that this scene does not run on.
std::vector<std::string> idle_first_tries(const Play& play, const sim::Overrides& overrides) {
  const Chapter& chapter = play.chapter();
  std::vector<std::string> names;
  for (const lesson::Step& step : chapter.lesson().steps) {
    if (step.directives.find("runs") == nullptr) continue;
    const std::string key = key_of_listed(chapter.folder, step.directives.text("formula"));
    const bool leads_the_scene =
        &step.directives == &play.directives() && !overrides.step_edits.empty();
    if (!overrides.versions.contains(key) || leads_the_scene) continue;
    const Editable& first_try = *chapter.taught->source().find(key);
    if (!is_in_a_tick(chapter, first_try, overrides.versions)) names.push_back(first_try.name);
  }
  return names;
}

}  // namespace

void Study::edit(const Editable& editable, const std::string& text) {
  borrowed_.clear();
  versions_.type(editable, text);
  versions_.follow_progress();
  versions_aside_ = false;
  leave_counterexample();
  install_own(play_.paused());
}

void Study::restore(const Editable& editable) {
  versions_.keep_spare(editable);
  edit(editable, editable.text());
}

void Study::use_versions(bool on) {
  if (borrowed_.empty()) versions_.switch_all(on);
  versions_.follow_progress();
  versions_aside_ = !on;
  leave_counterexample();
  install_own();
}

void Study::set_versions_aside() {
  versions_aside_ = true;
  install_own();
}

void Study::borrow(sim::Versions others) {
  // A copied scene may be the learner's own.
  borrowed_ = others == versions_.running() ? sim::Versions() : std::move(others);
  versions_aside_ = false;
  install_own();
}

void Study::keep_running_versions() {
  versions_.adopt(play_.watching() ? play_.code().overrides.versions : borrowed_);
  versions_.follow_progress();
  borrow({});
}

void Study::watch(const Replay& replay) {
  check_versions(chapter(), replay.versions);
  std::map<std::string, cpp::Function> functions;
  sim::Overrides overrides{.versions = replay.versions};
  for (const auto& [id, text] : replay.formulas) {
    const Formula& taught = *chapter_with_challenge(*catalog_, id).formula(id);
    const cpp::Parsed parsed = cpp::parse_answer(taught.function->signature, text);
    if (!parsed.function) throw BadInput(parsed.problem->message);
    overrides.formulas[id] = runnable(functions[id] = *parsed.function, taught);
  }
  play_.load(replay, overrides);
  replayed_ = std::move(functions);
}

void Study::install_own(bool leaves_ghost) {
  Code code{.is_borrowed = !borrowed_.empty() && !versions_aside_};
  if (!versions_aside_)
    code.overrides.versions = code.is_borrowed ? borrowed_ : versions_.running();
  const sim::Versions& versions = code.overrides.versions;
  code.overrides.step_edits = edits_of_step(play_, versions);
  code.idle = idle_first_tries(play_, code.overrides);
  sim::Versions edits = versions;
  edits.insert(code.overrides.step_edits.begin(), code.overrides.step_edits.end());
  for (const std::string& id : chapter().accepted) {
    const bool belongs = chapter().can.run_own_parts || (writable() && id == formula_->id) ||
                         (loop() != nullptr && id == loop()->id);
    if (!belongs || code.is_borrowed || !answers_.is_to_run(id)) continue;
    const Edit relay = edits.empty() ? Edit() : relayed_edit(*chapter().taught, id, 0);
    if (would_hide(chapter(), relay.key, relay.at_end, edits)) {
      code.waiting.push_back(id);
    } else {
      answers_.add_to(code, id);
    }
  }
  play_.use(code, leaves_ghost);
}

const cpp::Function* Study::version_of(const Formula& taught) const {
  const sim::Versions& versions = play_.code().overrides.versions;
  if (versions.empty()) return nullptr;
  if (typeset_.first != versions) typeset_ = {versions, {}};
  const auto [known, is_new] = typeset_.second.try_emplace(taught.id);
  std::optional<cpp::Function>& function = known->second;
  if (is_new)
    function = formula_under(chapter_with_formula(*catalog_, taught.id), taught, versions);
  return function ? &*function : nullptr;
}

const cpp::Function& Study::running(const Formula& taught) const {
  if (play_.code().texts.contains(taught.id))
    return play_.watching() ? replayed_.at(taught.id)
                            : answers_.chosen(taught.id)->function.value();
  const cpp::Function* const version = version_of(taught);
  return version != nullptr ? *version : *taught.function;
}

Author Study::author_of(const Formula& taught) const {
  if (&running(taught) == &*taught.function) return Author::course;
  if (play_.watching()) return Author::replay;
  return play_.code().is_borrowed ? Author::other : Author::learner;
}

bool Study::runs_mine(const std::string& id) const {
  return !play_.watching() && (play_.code().texts.contains(id) || running_files().contains(id));
}

std::size_t Study::own_count() const {
  return play_.watching() ? 0 : play_.code().texts.size() + running_files().size();
}

}  // namespace shmup::course
