#include "common/course/code/own_versions.h"

#include <algorithm>

#include "common/progress/versions.h"
#include "common/text/text.h"

namespace shmup::course {
namespace {

std::string draft_key(const Editable& editable) {
  return progress::draft_key(editable.key());
}

sim::Versions those_of(const Chapter& chapter, sim::Versions versions) {
  std::erase_if(versions, [&](const auto& version) {
    return chapter.taught->source().find(version.first) == nullptr;
  });
  return versions;
}

}  // namespace

// Most learners have none, and then the chapter's source is not even read.
OwnVersions::Saved OwnVersions::saved() const {
  Saved found;
  for (const auto& [key, formula] : progress_->formulas) {
    if (!chapter_->has_rules && key.find("::") != std::string::npos) found.emplace(key, formula);
  }
  return found;
}

// With `also` in place of their namesakes, and without any that no longer compile.
sim::Versions OwnVersions::compiling(const sim::Versions& also) const {
  sim::Versions versions = also;
  for (const auto& [key, formula] : seen_) {
    if (formula.in_use && !trim(formula.text).empty()) versions.emplace(key, formula.text);
  }
  versions = those_of(*chapter_, std::move(versions));
  const std::string suspect = also.empty() ? "" : also.begin()->first;
  while (const auto trouble = trouble_with(*chapter_, versions, suspect)) {
    if (also.contains(trouble->in->key())) break;
    versions.erase(trouble->in->key());
  }
  return versions;
}

bool OwnVersions::follow_progress() {
  Saved now = saved();
  if (now == seen_) return false;
  seen_ = std::move(now);
  troubles_.clear();
  running_ = compiling();
  edited_.clear();
  bool any_runs = false;
  for (const auto& [key, formula] : seen_) {
    const Editable* const editable = chapter_->taught->source().find(key);
    if (editable == nullptr || trim(formula.text).empty() ||
        !bears_on(*chapter_, *editable, running_))
      continue;
    edited_.push_back(editable);
    any_runs = any_runs || running_.contains(key);
  }
  if (!any_runs) running_.clear();
  return true;
}

void OwnVersions::switch_all(bool on) {
  for (const Editable* editable : edited_) progress_->formulas[editable->key()].in_use = on;
}

std::string OwnVersions::text_of(const Editable& editable, lesson::Language language) const {
  const auto draft = progress_->formulas.find(draft_key(editable));
  if (draft != progress_->formulas.end()) return draft->second.text;
  const auto version = progress_->formulas.find(editable.key());
  return version != progress_->formulas.end() && !trim(version->second.text).empty()
             ? version->second.text
             : editable.text(language);
}

void OwnVersions::type(const Editable& editable, const std::string& text) {
  auto& formulas = progress_->formulas;
  const std::string key = editable.key();
  const std::string saved = formulas.contains(key) ? formulas[key].text : "";
  if (!formulas.contains(draft_key(editable))) typed_over_[key] = saved;
  formulas[draft_key(editable)] = {text};
  troubles_.clear();
  if (!is_the_courses(editable, text) && trouble_in(editable)) return;
  formulas.erase(draft_key(editable));
  formulas[key] = {text, true};
  if (is_the_courses(editable, text)) formulas.erase(key);
  // It came from another window or an import, while the draft hid it.
  if (saved != typed_over_[key]) progress::keep_as_spare(*progress_, key, saved);
}

std::optional<Trouble> OwnVersions::trouble_in(const Editable& editable) const {
  const auto [known, is_new] = troubles_.try_emplace(editable.key());
  if (!is_new) return known->second;
  const std::string text = text_of(editable, lesson::Language::en);
  const auto running = running_.find(editable.key());
  if (is_the_courses(editable, text) || (running != running_.end() && running->second == text))
    return std::nullopt;
  const sim::Versions versions = compiling({{editable.key(), text}});
  known->second = trouble_with(*chapter_, versions, editable.key());
  // Its own chapter runs it too, and knows fewer names.
  const Chapter& home = find_chapter(*catalog_, editable.space);
  if (!known->second && &home != chapter_)
    known->second = trouble_with(home, those_of(home, versions), editable.key());
  return known->second;
}

void OwnVersions::keep_spare(const Editable& editable) {
  for (const std::string& key : {editable.key(), draft_key(editable)}) {
    if (const auto old = progress_->formulas.extract(key))
      progress::keep_as_spare(*progress_, editable.key(), old.mapped().text);
  }
}

void OwnVersions::adopt(const sim::Versions& others) {
  for (const auto& [key, text] : others) {
    keep_spare(*chapter_->taught->source().find(key));
    progress_->formulas[key] = {text, true};
  }
}

}  // namespace shmup::course
