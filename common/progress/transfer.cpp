#include "common/progress/transfer.h"

#include <utility>

#include "common/platform/files/files.h"
#include "common/progress/format.h"
#include "common/progress/merge.h"
#include "common/progress/switches.h"
#include "common/progress/versions.h"
#include "common/text/message.h"
#include "common/text/text.h"

namespace shmup::progress {
namespace {

constexpr std::size_t most_spare_formulas = 500;

// A list of what may go, so that a preference added later cannot leak a path.
bool preference_travels(const std::string& key) {
  return key == key_of(Switch::light_theme) || key == key_of(Switch::reduced_motion);
}

bool has_a_progress_field(std::string_view text) {
  for (const std::string_view name :
       {"\"answers\"", "\"finished\"", "\"last_steps\"", "\"best_scores\"", "\"in_use\""}) {
    for (std::size_t at = text.find(name); at != std::string_view::npos;
         at = text.find(name, at + 1)) {
      const std::string_view after = trim(text.substr(at + name.size()));
      // A sprite sheet may have a frame of the same name.
      if (after.starts_with(':') && after.substr(0, 60).find("\"frame\"") == std::string_view::npos)
        return true;
    }
  }
  return false;
}

void take_in_formulas(Progress& mine, const Progress& brought, const FormulaJudge& passes) {
  for (const auto& [key, formula] : brought.formulas) {
    const std::string id = before_slash(key);
    if (trim(formula.text).empty()) continue;
    TypedFormula& own = mine.formulas[id];
    // A version that is here already has been chosen, or passed over, before.
    if (has_version(mine, id, formula.text)) continue;
    const bool better = key == id && (trim(own.text).empty() ||
                                      (passes(id, formula.text) && !passes(id, own.text)));
    keep_as_spare(mine, id, better ? std::exchange(own, formula).text : formula.text);
  }
}

// Where the other computer got further, the learner goes on from there.
void take_in_places(Progress& mine, const Progress& brought) {
  std::set<std::string> advanced;
  for (const std::string& key : brought.finished) {
    if (!mine.finished.contains(key)) advanced.insert(before_slash(key));
  }
  for (const auto& [chapter, step] : brought.last_steps) {
    if (advanced.contains(chapter) || !mine.last_steps.contains(chapter))
      mine.last_steps[chapter] = step;
  }
  if (!brought.place.chapter.empty() && (mine.place.chapter.empty() || !advanced.empty())) {
    mine.place = brought.place;
  }
}

}  // namespace

std::string export_text(Progress progress) {
  std::erase_if(progress.preferences,
                [](const auto& entry) { return !preference_travels(entry.first); });
  return encode(progress, "");
}

bool looks_like_progress(const std::filesystem::path& path) {
  const platform::TextFile file = platform::read_text_file(path, max_file_bytes);
  if (has_a_progress_field(file.text)) return true;
  const std::string name = lower_case(path.filename().string());
  return file.text.size() < 32 && name.ends_with(".json") &&
         (name.starts_with("progress") || name.starts_with("shmuplab-progress"));
}

Progress read_export(const std::filesystem::path& path) {
  const std::string name = path.filename().string();
  const platform::TextFile file = platform::read_text_file(path, max_file_bytes);
  if (file.error == std::errc::file_too_large) throw BadInput({"transfer.too_large", {name}});
  if (file.error) throw BadInput({"transfer.unreadable", {name, file.error.message()}});
  if (trim(file.text).empty()) throw BadInput({"transfer.empty", {name}});
  Decoded decoded = decode(file.text);
  if (!has_a_progress_field(file.text)) throw BadInput({"transfer.not_progress", {name}});
  if (decoded.condition == Condition::newer) throw BadInput({"transfer.newer", {name}});
  if (decoded.condition == Condition::oversized) throw BadInput({"transfer.too_large", {name}});
  if (decoded.condition == Condition::not_json)
    throw BadInput({"transfer.damaged", {name, decoded.where}});
  if (decoded.condition == Condition::bad_field)
    throw BadInput({"transfer.bad_field", {name, decoded.where}});
  if (spare_formulas(decoded.progress).size() > most_spare_formulas)
    throw BadInput({"transfer.too_large", {name}});
  return std::move(decoded.progress);
}

void take_in(Progress& mine, const Progress& brought, const FormulaJudge& passes) {
  Progress merged = mine;
  take_in_places(merged, brought);
  take_in_formulas(merged, brought, passes);
  for (const auto& [task, choice] : brought.answers) {
    const bool right_only_there = brought.finished.contains(task) && !mine.finished.contains(task);
    if (right_only_there || !mine.answers.contains(task)) merged.answers[task] = choice;
  }
  merged.finished.insert(brought.finished.begin(), brought.finished.end());
  for (const auto& [step, values] : brought.sliders) {
    for (const auto& value : values) merged.sliders[step].insert(value);
  }
  raise_scores(merged, brought);
  for (const auto& preference : brought.preferences) {
    if (preference_travels(preference.first)) merged.preferences.insert(preference);
  }
  if (encode(merged, "").size() > max_file_bytes) throw BadInput({"transfer.too_much"});
  mine = std::move(merged);
}

}  // namespace shmup::progress
