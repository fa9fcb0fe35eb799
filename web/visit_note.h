// What a link cannot say of a visit. The browser keeps it with the history's entry, and no copy of
// the link carries it.
#pragma once

#include <string>

#include "common/app/shell/destination.h"

namespace shmup::web {

// Who has had a hand in the scene, in a few words. Null is the launcher.
std::string hands_in(const course::Play* play);
// That, and the whole of a replay that is being watched.
std::string visit_note(const course::Play* play);
// Where to go for an entry that has this link and note. Throws BadInput.
app::Destination with_note(const course::Catalog& catalog, app::Destination linked,
                           const std::string& note);

}  // namespace shmup::web
