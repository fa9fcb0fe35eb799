#include <algorithm>
#include <pugixml.hpp>

#include "common/sprites/formats/atlas.h"
#include "common/sprites/formats/bytes.h"
#include "common/sprites/formats/naming.h"
#include "common/sprites/formats/record.h"

namespace shmup::sprites {
namespace {

Frame frame_of_subtexture(const pugi::xml_node& node, std::size_t index) {
  Record record("sheet.bad_frame", std::to_string(index));
  for (const pugi::xml_attribute& field : node.attributes())
    record.put(field.name(), field.value());
  // An empty frame of an animation has no pixels, but still its place.
  const int least = record.has("frameWidth") ? 0 : 1;
  Frame frame = {.x = record.whole("x", -largest_field),
                 .y = record.whole("y", -largest_field),
                 .w = record.whole("width", least),
                 .h = record.whole("height", least),
                 .quarter_turns = record.flag("rotated") ? 1 : 0,
                 .offset_x = -record.whole("frameX", -most_pixels_a_side, 0),
                 .offset_y = -record.whole("frameY", -most_pixels_a_side, 0),
                 .name = record.text("name")};
  // The size is given as it is stored.
  if (frame.rotated()) std::swap(frame.w, frame.h);
  const int whole_w = record.whole("frameWidth", 0, 0);
  const int whole_h = record.whole("frameHeight", 0, 0);
  frame.source = checked_size(whole_w > 0 ? whole_w : std::max(frame.w, 1),
                              whole_h > 0 ? whole_h : std::max(frame.h, 1));
  return frame;
}

}  // namespace

Atlas parse_xml_atlas(std::string_view xml) {
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_buffer(xml.data(), xml.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) {
    if (xml.find("</TextureAtlas>") == std::string_view::npos) throw BadInput({"sheet.cut_off"});
    const std::string_view before = xml.substr(0, static_cast<std::size_t>(result.offset));
    throw BadInput(
        {"sheet.bad_xml", {std::to_string(1 + std::count(before.begin(), before.end(), '\n'))}});
  }
  const pugi::xml_node root = document.child("TextureAtlas");
  Atlas atlas = {.layout = Layout::starling, .images = {root.attribute("imagePath").value()}};
  for (const pugi::xml_node& node : root.children("SubTexture")) {
    check_frame_count(atlas.frames.size() + 1);
    atlas.frames.push_back(frame_of_subtexture(node, atlas.frames.size()));
  }
  if (atlas.frames.empty()) throw BadInput({"sheet.no_subtextures"});
  arrange_by_name(atlas);
  return atlas;
}

bool lists_xml_frames(std::string_view text) {
  return trim(text).starts_with('<') && text.find("<TextureAtlas") != std::string_view::npos;
}

}  // namespace shmup::sprites
