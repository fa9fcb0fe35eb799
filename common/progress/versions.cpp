#include "common/progress/versions.h"

#include <utility>

#include "common/text/text.h"

namespace shmup::progress {

std::string before_slash(const std::string& key) {
  return key.substr(0, key.find('/'));
}

std::string draft_key(const std::string& id) {
  return id + ".draft";
}

bool has_version(const Progress& progress, const std::string& id, const std::string& text) {
  for (auto entry = progress.formulas.lower_bound(id);
       entry != progress.formulas.end() && entry->first.starts_with(id); ++entry) {
    if (before_slash(entry->first) == id && trim(entry->second.text) == trim(text)) return true;
  }
  return false;
}

void keep_as_spare(Progress& progress, const std::string& id, const std::string& text) {
  if (trim(text).empty() || has_version(progress, id, text)) return;
  std::size_t number = 2;
  while (progress.formulas.contains(id + "/" + std::to_string(number))) ++number;
  progress.formulas[id + "/" + std::to_string(number)] = {text};
}

std::vector<SpareFormula> spare_formulas(const Progress& progress) {
  std::vector<SpareFormula> spares;
  for (const auto& [key, formula] : progress.formulas) {
    const auto in_the_box = progress.formulas.find(before_slash(key));
    const bool same = in_the_box != progress.formulas.end() &&
                      trim(in_the_box->second.text) == trim(formula.text);
    if (!same && !trim(formula.text).empty()) spares.push_back({before_slash(key), key});
  }
  return spares;
}

std::size_t count_spares(const Progress& progress, const std::string& id) {
  std::size_t count = 0;
  for (const SpareFormula& spare : spare_formulas(progress)) count += spare.id == id ? 1U : 0U;
  return count;
}

void swap_in(Progress& progress, const SpareFormula& spare) {
  std::swap(progress.formulas[spare.id].text, progress.formulas[spare.key].text);
  progress.formulas[spare.id].in_use = true;
  if (const auto draft = progress.formulas.extract(draft_key(spare.id)))
    keep_as_spare(progress, spare.id, draft.mapped().text);
}

}  // namespace shmup::progress
