// The lists of frames that editors and packers write beside a picture.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/sprites/sheet.h"

namespace shmup::sprites {

struct Atlas {
  Layout layout = Layout::aseprite;
  // One for each page, as written; it may be empty, or a path on another machine.
  std::vector<std::string> images;
  std::vector<Frame> frames;
  std::vector<Tag> tags;
  bool timed = false;
  bool many_sprites = false;
  std::vector<Message> notes;
};

inline void add_picture(Atlas& atlas, std::string written) {
  if (atlas.images.size() == most_pictures) {
    throw BadInput({"sheet.many_pictures", {std::to_string(most_pictures)}});
  }
  atlas.images.push_back(std::move(written));
}

// XML and libGDX text of the most frames take an eighth of this.
constexpr std::size_t most_listing_bytes = std::size_t{8} << 20U;

// These throw BadInput.
Atlas parse_json_atlas(std::string_view json);  // Aseprite's or TexturePacker's
Atlas parse_xml_atlas(std::string_view xml);    // Starling's, which Kenney's packs use too
Atlas parse_gdx_atlas(std::string_view text);

// Whether the text, whole or not, lists frames in that way.
bool lists_json_frames(std::string_view text);
bool lists_xml_frames(std::string_view text);
bool lists_gdx_frames(std::string_view text);

}  // namespace shmup::sprites
