#include "common/progress/format.h"

#include <algorithm>
#include <cmath>

#include "common/progress/json_depth.h"

namespace shmup::progress {
namespace {

using nlohmann::json;

// A field of the wrong type throws; an unknown one is skipped.
void read_field(const std::string& name, const json& value, Progress& read) {
  if (name == "language") value.get_to(read.language);
  if (name == "text_scale") value.get_to(read.text_scale);
  if (name == "place") read.place = {value.value("chapter", ""), value.value("step", "")};
  if (name == "last_steps") value.get_to(read.last_steps);
  if (name == "finished") value.get_to(read.finished);
  if (name == "answers") value.get_to(read.answers);
  if (name == "sliders") value.get_to(read.sliders);
  if (name == "best_scores") value.get_to(read.best_scores);
  if (name == "preferences") value.get_to(read.preferences);
  if (name == "formulas") {
    for (const auto& [id, formula] : value.get<json::object_t>()) {
      read.formulas[id] = {formula.value("text", ""), formula.value("in_use", false)};
    }
  }
}

Decoded read_document(const json& document) {
  std::string field = "version";
  try {
    const auto version = document.at(field).get<double>();
    if (version > format_version) return {Condition::newer};
    if (version != format_version) return {Condition::bad_field, field};
    if (!nests_within(document, max_nesting)) return {Condition::oversized};
    Decoded decoded;
    for (const auto& entry : document.items()) {
      field = entry.key();
      read_field(field, entry.value(), decoded.progress);
    }
    return decoded;
  } catch (const json::exception&) {
    return {Condition::bad_field, field};
  }
}

}  // namespace

Decoded decode(std::string_view text) {
  try {
    return read_document(json::parse(text));
  } catch (const json::parse_error& error) {
    const std::string_view before = text.substr(0, error.byte - 1);
    return {Condition::not_json,
            std::to_string(1 + std::count(before.begin(), before.end(), '\n'))};
  } catch (const json::out_of_range&) {
    return {Condition::oversized};  // a number, such as 1e999
  }
}

std::string encode(const Progress& progress, std::string_view previous) {
  json document = previous.empty() ? json::object() : json::parse(previous);
  document["version"] = format_version;
  document["language"] = progress.language;
  document["text_scale"] = progress.text_scale;
  document["place"] = {{"chapter", progress.place.chapter}, {"step", progress.place.step}};
  document["last_steps"] = progress.last_steps;
  if (!progress.best_scores.empty()) document["best_scores"] = progress.best_scores;
  document["preferences"] = progress.preferences;
  if (progress.preferences.empty()) document.erase("preferences");
  document["finished"] = progress.finished;
  document["answers"] = progress.answers;
  document["formulas"] = json::object();
  for (const auto& [id, formula] : progress.formulas) {
    document["formulas"][id] = {{"text", formula.text.substr(0, max_formula_bytes)},
                                {"in_use", formula.in_use}};
  }
  document["sliders"] = json::object();
  for (const auto& [step, values] : progress.sliders) {
    for (const auto& [key, value] : values) {
      // JSON has no NaN or infinity, and a null in their place would read as damage.
      if (std::isfinite(value)) document["sliders"][step][key] = value;
    }
  }
  return document.dump(2, ' ', false, json::error_handler_t::replace) + "\n";
}

}  // namespace shmup::progress
