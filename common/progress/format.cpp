#include "common/progress/format.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace shmup::progress {
namespace {

using nlohmann::json;

// Parsing needs no stack, but copying and printing a document recurse.
bool nests_within(const json& value, int levels) {
  if (!value.is_structured()) return true;
  return levels > 0 && std::all_of(value.begin(), value.end(), [&](const json& child) {
           return nests_within(child, levels - 1);
         });
}

// A missing field keeps its default; one of the wrong type throws.
Progress read_fields(const json& document) {
  Progress read;
  read.language = document.value("language", read.language);
  read.text_scale = document.value("text_scale", read.text_scale);
  const json place = document.value("place", json::object());
  read.place = {place.value("chapter", ""), place.value("step", "")};
  read.last_steps = document.value("last_steps", read.last_steps);
  read.finished = document.value("finished", read.finished);
  read.answers = document.value("answers", read.answers);
  for (const auto& [id, formula] : document.value("formulas", json::object_t())) {
    read.formulas[id] = {formula.value("text", ""), formula.value("in_use", false)};
  }
  read.sliders = document.value("sliders", read.sliders);
  return read;
}

}  // namespace

Decoded decode(std::string_view text) {
  try {
    const json document = json::parse(text);
    const auto version = document.at("version").get<double>();
    if (version > format_version) return {Condition::newer};
    if (version != format_version || !nests_within(document, max_nesting)) {
      return {Condition::damaged};
    }
    return {Condition::sound, read_fields(document)};
  } catch (const json::exception&) {
    return {Condition::damaged};
  }
}

std::string encode(const Progress& progress, std::string_view previous) {
  json document = previous.empty() ? json::object() : json::parse(previous);
  document["version"] = format_version;
  document["language"] = progress.language;
  document["text_scale"] = progress.text_scale;
  document["place"] = {{"chapter", progress.place.chapter}, {"step", progress.place.step}};
  document["last_steps"] = progress.last_steps;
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
