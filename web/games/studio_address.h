// A place in the Studio as an entry of the browser's history, and the way back.
#pragma once

#include <optional>
#include <string>

#include "common/app/shell/destination.h"

namespace shmup::web {

struct HistoryEntry {
  std::string query;  // with its fragment
  std::string note;   // as in visit_note.h
};

// `language` is a field such as "lang=ja", or empty.
HistoryEntry studio_entry(const app::StudioPlace& place, bool filled, const std::string& language);
// In a game's own page, the bare address is that game's.
std::string launcher_query(const std::string& language);

// Nothing if the entry is not in the Studio. Throws BadInput.
std::optional<app::Destination> studio_destination(const HistoryEntry& entry);

// Null unless the page is a shared game.
const studio::Game* game_of_this_page();

}  // namespace shmup::web
