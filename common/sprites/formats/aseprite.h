// Undoes what Aseprite's export options do to its frames and tags.
#pragma once

#include <set>
#include <string>

#include "common/sprites/formats/atlas.h"

namespace shmup::sprites {

// Split Layers lists each layer of a frame as a frame, named "title (layer) number". `layers` are
// the names that the file lists, if it does.
void stack_layers(Atlas& atlas, const std::set<std::string>& layers);

// Tags keep the document's frame numbers, even when only some frames are exported.
void renumber_tags(Atlas& atlas);

}  // namespace shmup::sprites
