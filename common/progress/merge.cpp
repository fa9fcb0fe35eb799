#include "common/progress/merge.h"

#include <algorithm>
#include <type_traits>

#include "common/progress/switches.h"
#include "common/progress/versions.h"

namespace shmup::progress {
namespace {

template <class Value>
void apply_change(const Value& base, const Value& mine, Value& theirs) {
  if (mine != base) theirs = mine;
}

// Flipping the switch in one copy must not undo typing in the other.
void apply_change(const TypedFormula& base, const TypedFormula& mine, TypedFormula& theirs) {
  apply_change(base.text, mine.text, theirs.text);
  apply_change(base.in_use, mine.in_use, theirs.in_use);
}

template <class Value>
void apply_change(const std::map<std::string, Value>& base,
                  const std::map<std::string, Value>& mine, std::map<std::string, Value>& theirs) {
  for (const auto& [key, value] : mine) {
    const auto before = base.find(key);
    if (before != base.end() && before->second == value) continue;
    const auto [entry, added] = theirs.emplace(key, value);
    if (added) continue;
    if (before != base.end()) {
      apply_change(before->second, value, entry->second);
    } else if constexpr (std::is_arithmetic_v<Value>) {
      entry->second = value;
    } else {
      // A blank entry, such as operator[] leaves, changes nothing.
      apply_change(Value(), value, entry->second);
    }
  }
  for (const auto& [key, value] : base) {
    const auto entry = theirs.find(key);
    if (mine.contains(key) || entry == theirs.end()) continue;
    if (entry->second == value) {
      theirs.erase(entry);
    } else if constexpr (std::is_same_v<Value, std::map<std::string, double>>) {
      apply_change(value, Value(), entry->second);
    }
  }
}

template <class Map>
void assign_in_place(Map& map, const Map& source) {
  std::erase_if(map, [&](const auto& entry) { return !source.contains(entry.first); });
  for (const auto& [key, value] : source) map[key] = value;
}

template <class Container>
void add_missing(Container& container, const Container& source) {
  container.insert(source.begin(), source.end());
}

// Where both sides have typed, the text that does not win is kept beside the one that does.
void merge_formulas(const Progress& base, const Progress& mine, Progress& theirs) {
  const std::map<std::string, TypedFormula> before = theirs.formulas;
  apply_change(base.formulas, mine.formulas, theirs.formulas);
  for (const auto& [key, formula] : before) {
    const auto shared = base.formulas.find(key);
    if (shared == base.formulas.end() || shared->second.text != formula.text)
      keep_as_spare(theirs, before_slash(key), formula.text);
  }
}

std::map<std::string, std::string> with_own_view(std::map<std::string, std::string> preferences,
                                                 const Progress& own) {
  for (const char* key : switch_keys) {
    preferences.erase(key);
    if (own.preferences.contains(key)) preferences[key] = own.preferences.at(key);
  }
  return preferences;
}

}  // namespace

void raise_scores(Progress& progress, const Progress& source) {
  for (const auto& [chapter, score] : source.best_scores) {
    progress.best_scores[chapter] = std::max(progress.best_scores[chapter], score);
  }
}

Progress merge(const Progress& base, const Progress& mine, Progress theirs) {
  apply_change(base.language, mine.language, theirs.language);
  apply_change(base.text_scale, mine.text_scale, theirs.text_scale);
  apply_change(base.place, mine.place, theirs.place);
  apply_change(base.last_steps, mine.last_steps, theirs.last_steps);
  add_missing(theirs.finished, mine.finished);
  apply_change(base.answers, mine.answers, theirs.answers);
  merge_formulas(base, mine, theirs);
  apply_change(base.sliders, mine.sliders, theirs.sliders);
  apply_change(base.preferences, mine.preferences, theirs.preferences);
  raise_scores(theirs, mine);
  return theirs;
}

void take_up_work(Progress& progress, const Progress& source) {
  add_missing(progress.finished, source.finished);
  raise_scores(progress, source);
  assign_in_place(progress.answers, source.answers);
  assign_in_place(progress.formulas, source.formulas);
  assign_in_place(progress.sliders, source.sliders);
  assign_in_place(progress.preferences, with_own_view(source.preferences, progress));
  add_missing(progress.last_steps, source.last_steps);
}

void restore_if_rolled_back(Progress& progress, const Progress& earlier) {
  raise_scores(progress, earlier);
  if (std::includes(progress.finished.begin(), progress.finished.end(), earlier.finished.begin(),
                    earlier.finished.end())) {
    return;
  }
  add_missing(progress.last_steps, earlier.last_steps);
  add_missing(progress.finished, earlier.finished);
  add_missing(progress.answers, earlier.answers);
  add_missing(progress.formulas, earlier.formulas);
  add_missing(progress.sliders, earlier.sliders);
  add_missing(progress.preferences, earlier.preferences);
}

}  // namespace shmup::progress
