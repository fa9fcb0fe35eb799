#include "common/sprites/choice.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "common/text/percent.h"

namespace shmup::sprites {
namespace {

// One entry holds a whole choice, so that two open windows cannot mix theirs.
std::string preference_key(Part part) {
  return std::string("sprite.") + name_of(part);
}

std::optional<int> saved_number(const nlohmann::json& saved, const char* key, int least, int most) {
  const auto found = saved.find(key);
  if (found == saved.end() || !found->is_number_integer()) return std::nullopt;
  const auto value = found->get<long long>();
  return value >= least && value <= most ? std::optional(static_cast<int>(value)) : std::nullopt;
}

std::string saved_text(const nlohmann::json& saved, const char* key) {
  const auto found = saved.find(key);
  return found != saved.end() && found->is_string() ? found->get<std::string>() : "";
}

// Each field of a side, with its keys for across and down, and its least value.
struct SlicingField {
  std::optional<int> Slicing::*field;
  const char* across;
  const char* down;
  int least;
};
constexpr std::array<SlicingField, 4> slicing_fields = {
    {{&Slicing::count, "columns", "rows", 1},
     {&Slicing::cell, "cell_w", "cell_h", 1},
     {&Slicing::margin, "margin_x", "margin_y", 0},
     {&Slicing::spacing, "spacing_x", "spacing_y", 0}}};

}  // namespace

const char* name_of(Facing facing) {
  constexpr std::array names = {"right", "up", "left", "down"};
  return names[static_cast<std::size_t>(facing)];
}

std::optional<Choice> remembered_choice(const Preferences& preferences, Part part) {
  const auto entry = preferences.find(preference_key(part));
  if (entry == preferences.end()) return std::nullopt;
  const nlohmann::json saved = nlohmann::json::parse(entry->second, nullptr, false);
  Choice choice{.file = percent_decoded(saved_text(saved, "file")),
                .tag_name = saved_text(saved, "tag_name")};
  if (choice.file.empty()) return std::nullopt;
  for (const auto& [field, across, down, least] : slicing_fields) {
    choice.across.*field = saved_number(saved, across, least, most_pixels_a_side);
    choice.down.*field = saved_number(saved, down, least, most_pixels_a_side);
  }
  const std::optional<int> first = saved_number(saved, "first", 0, most_frames);
  const std::optional<int> last = saved_number(saved, "last", first.value_or(0), most_frames);
  if (first && last) choice.range = Range{*first, *last};
  if (const auto keyed = saved_number(saved, "keyed", 0, 1)) choice.keyed = *keyed == 1;
  if (const auto key = saved_number(saved, "key", 0, 0xFFFFFF)) {
    choice.key = static_cast<std::uint32_t>(*key);
  }
  if (const auto tag = saved_number(saved, "tag", 0, most_frames)) {
    choice.tag = static_cast<std::size_t>(*tag);
  }
  choice.cell_ms = saved_number(saved, "cell_ms", 1, longest_duration_ms).value_or(choice.cell_ms);
  choice.facing = static_cast<Facing>(saved_number(saved, "quarter_turns", 0, 3).value_or(0));
  return choice;
}

void remember_choice(Preferences& preferences, Part part, const std::optional<Choice>& choice) {
  if (!choice) {
    preferences.erase(preference_key(part));
    return;
  }
  // A name from a zip made on Japanese Windows may not be UTF-8, which JSON needs.
  nlohmann::json saved = {{"file", percent_encoded(choice->file.string())},
                          {"cell_ms", choice->cell_ms},
                          {"quarter_turns", static_cast<int>(choice->facing)}};
  for (const auto& [field, across, down, least] : slicing_fields) {
    if (const std::optional<int> value = choice->across.*field) saved[across] = *value;
    if (const std::optional<int> value = choice->down.*field) saved[down] = *value;
  }
  if (choice->range) saved.update({{"first", choice->range->first}, {"last", choice->range->last}});
  if (choice->keyed) saved["keyed"] = *choice->keyed ? 1 : 0;
  if (choice->key) saved["key"] = *choice->key;
  if (choice->tag) saved.update({{"tag", *choice->tag}, {"tag_name", choice->tag_name}});
  preferences[preference_key(part)] =
      saved.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace shmup::sprites
