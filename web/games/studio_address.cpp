#include "web/games/studio_address.h"

#include <vector>

#include "common/app/share/game_link.h"
#include "common/app/tools/scene_link/scene_link.h"
#include "common/platform/web/page.h"
#include "common/text/percent.h"
#include "common/text/text.h"

namespace shmup::web {
namespace {

using Kind = app::StudioPlace::Kind;

// A game that is too long for the address follows one of these in the note.
constexpr std::string_view unsaved_note = "unsaved ";
constexpr std::string_view borrowed_note = "borrowed ";

const std::string& carried_parcel() {
  static const std::string parcel = platform::page::call("carriedParcel");
  return parcel;
}

const studio::Game& carried_game() {
  static const studio::Game game = studio::read_parcel(carried_parcel()).front();
  return game;
}

bool is_carried(const studio::Game& game) {
  const studio::Game* const carried = game_of_this_page();
  return carried != nullptr && game.name == carried->name && game.source == carried->source &&
         game.art == carried->art;
}

std::string query_of(std::vector<std::string> fields) {
  std::erase(fields, "");
  return fields.empty() ? "" : "?" + join(fields, "&");
}

}  // namespace

const studio::Game* game_of_this_page() try {
  return carried_parcel().empty() ? nullptr : &carried_game();
} catch (const BadInput&) {
  return nullptr;  // opening it says why
}

HistoryEntry studio_entry(const app::StudioPlace& place, bool filled, const std::string& language) {
  const std::string fill = filled ? "fill=1" : "";
  if (place.kind == Kind::own)
    return {query_of({"game=" + percent_encoded(place.name), fill, language})};
  if (place.kind == Kind::example)
    return {query_of({"example=" + percent_encoded(place.name), fill, language})};
  if (place.kind != Kind::unsaved && place.kind != Kind::borrowed)
    return {query_of({"studio=1", language})};

  if (is_carried(place.game)) return {query_of({filled ? "" : "fill=0", language})};
  const std::string note(place.kind == Kind::unsaved ? unsaved_note : borrowed_note);
  if (const std::optional<std::string> fragment = app::fragment_of(place.game))
    return {query_of({fill, language}) + *fragment, note};
  return {query_of({"studio=1", fill, language}), note + studio::parcel_of({place.game})};
}

std::string launcher_query(const std::string& language) {
  return query_of({carried_parcel().empty() ? "" : "chapter=launcher", language});
}

std::optional<app::Destination> studio_destination(const HistoryEntry& entry) {
  const Kind kind = entry.note.starts_with(unsaved_note) ? Kind::unsaved : Kind::borrowed;
  std::optional<app::StudioPlace> place;
  std::optional<bool> filled;
  bool names_a_chapter = false;
  for (const auto& [name, value] : app::link_fields(entry.query)) {
    if (name == "studio" && !place) place = app::StudioPlace{.kind = Kind::list};
    if (name == "game") place = app::StudioPlace{.kind = Kind::own, .name = value};
    if (name == "example") place = app::StudioPlace{.kind = Kind::example, .name = value};
    if (name == "fill") filled = value != "0";
    if (name == "chapter" || name == "lesson") names_a_chapter = true;
  }
  if (const std::size_t parcel = entry.note.find('{'); place && parcel != std::string::npos) {
    place = app::StudioPlace{.kind = kind,
                             .game = studio::read_parcel(entry.note.substr(parcel)).front()};
  } else if (entry.query.find(app::game_fragment) != std::string::npos) {
    place = app::StudioPlace{.kind = kind, .game = app::linked_game(entry.query)};
  } else if (!place && !names_a_chapter && !carried_parcel().empty()) {
    place = app::StudioPlace{.kind = Kind::borrowed, .game = carried_game()};
    filled = filled.value_or(true);
  }
  if (!place) return std::nullopt;
  return app::Destination{.fill_window = filled.value_or(false), .studio = std::move(place)};
}

}  // namespace shmup::web
