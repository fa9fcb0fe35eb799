// The JSON that Aseprite and TexturePacker write beside a picture.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

struct Atlas {
  Layout layout = Layout::aseprite;
  std::string image;  // as written; it may be empty, or a path on another machine
  std::vector<Frame> frames;
  std::vector<Tag> tags;
  bool timed = false;
};

// Throws BadInput.
Atlas parse_atlas(std::string_view json);

// Whether JSON text, whole or not, lists frames as a sheet's does.
bool lists_frames(std::string_view json);

// Runs of digits compare as numbers, so "ship2" comes before "ship10".
bool naturally_before(std::string_view a, std::string_view b);

}  // namespace shmup::sprites
