#include <algorithm>
#include <set>
#include <span>

#include "common/sprites/formats/aseprite.h"
#include "common/sprites/formats/atlas.h"
#include "common/sprites/formats/bytes.h"
#include "common/sprites/formats/json_walk.h"
#include "common/sprites/formats/naming.h"
#include "common/sprites/formats/record.h"

namespace shmup::sprites {
namespace {

using Kind = JsonValue::Kind;
using Keys = std::span<const std::string>;

constexpr std::size_t most_animation_steps = 16 * most_frames;

void put_value(Record& record, Keys keys, const JsonValue& value) {
  if (keys.size() > 2 || value.kind == Kind::null) return;
  const bool numeric = value.kind == Kind::number || value.kind == Kind::boolean;
  record.put(keys.size() == 1 ? keys[0] : keys[0] + "." + keys[1],
             numeric ? exact_number(value.number) : value.text);
}

void check_tag_count(std::size_t count) {
  if (count > most_frames) throw BadInput({"sheet.too_many_tags", {std::to_string(most_frames)}});
}

struct ListedFrame {
  std::string key;
  int page;
  Record record;
};

struct Listing {
  Atlas atlas;
  std::string image;
  std::string app;
  std::vector<ListedFrame> frames;
  std::vector<Record> tags;
  std::vector<NamedAnimation> animations;
  std::size_t animation_steps = 0;
  std::set<std::string> layers;
  bool has_frames = false;
  bool is_one_of_a_set = false;

  void note(Keys path, const JsonValue& value) {
    // TexturePacker's Phaser form wraps each picture's entry in a list.
    if (path.size() >= 2 && path[0] == "textures") {
      if (path.size() == 2) add_picture(atlas, "");
      if (path.size() == 3 && path[2] == "image") atlas.images.back() = value.text;
      path = path.subspan(2);
    }
    if (path.empty()) return;
    if (path[0] == "frames") note_frame(path.subspan(1), value);
    if (path[0] == "animations" && path.size() > 1) note_animation(path.subspan(1), value);
    if (path[0] == "meta" && path.size() > 1) note_meta(path.subspan(1), value);
  }

  void note_frame(Keys path, const JsonValue& value) {
    if (path.empty()) {
      has_frames = value.kind == Kind::object || value.kind == Kind::array;
    } else if (path.size() == 1) {
      check_frame_count(frames.size() + 1);
      frames.push_back({path[0], std::max(static_cast<int>(atlas.images.size()) - 1, 0),
                        Record("sheet.bad_frame", std::to_string(frames.size()))});
    } else {
      put_value(frames.back().record, path.subspan(1), value);
    }
  }

  void note_animation(Keys path, const JsonValue& value) {
    if (path.size() == 1) {
      check_tag_count(animations.size() + 1);
      animations.push_back({path[0]});
    } else if (path.size() == 2 && path[1].empty() && value.kind == Kind::text) {
      check_frame_count(animations.back().frames.size() + 1);
      if (++animation_steps > most_animation_steps) check_frame_count(animation_steps);
      animations.back().frames.push_back(value.text);
    }
  }

  void note_meta(Keys path, const JsonValue& value) {
    if (path.size() == 1 && path[0] == "image") image = value.text;
    if (path.size() == 1 && path[0] == "app") app = lower_case(value.text);
    if (path.size() == 2 && path[0] == "related_multi_packs") is_one_of_a_set = true;
    if (path.size() == 3 && path[0] == "layers" && path[2] == "name" &&
        layers.size() < most_frames) {
      layers.insert(value.text);
    }
    if (path.size() < 2 || path[0] != "frameTags") return;
    if (path.size() > 2) return put_value(tags.back(), path.subspan(2), value);
    check_tag_count(tags.size() + 1);
    tags.emplace_back("sheet.bad_tag", std::to_string(tags.size()));
  }
};

// Aseprite's Inner Padding is inside `frame`, but not in the size of the drawing.
void remove_inner_padding(Frame& frame, const Record& record) {
  const int spare = frame.w - record.whole("spriteSourceSize.w", 0, frame.w);
  if (spare <= 0 || spare % 2 != 0 || spare >= std::min(frame.w, frame.h)) return;
  if (spare != frame.h - record.whole("spriteSourceSize.h", 0, frame.h)) return;
  frame.x += spare / 2;
  frame.y += spare / 2;
  frame.w -= spare;
  frame.h -= spare;
}

Frame frame_from(const std::string& key, const Record& record) {
  Frame frame;
  frame.name = record.has("filename") ? record.text("filename") : key;
  frame.x = record.whole("frame.x", -largest_field);
  frame.y = record.whole("frame.y", -largest_field);
  frame.w = record.whole("frame.w", 1);
  frame.h = record.whole("frame.h", 1);
  frame.quarter_turns = record.flag("rotated") ? 1 : 0;
  remove_inner_padding(frame, record);
  frame.duration_ms = std::min(record.whole("duration", 0, 0), longest_duration_ms);
  if (frame.duration_ms == 0) frame.duration_ms = usual_duration_ms;
  frame.offset_x = record.whole("spriteSourceSize.x", -most_pixels_a_side, 0);
  frame.offset_y = record.whole("spriteSourceSize.y", -most_pixels_a_side, 0);
  frame.source =
      checked_size(record.whole("sourceSize.w", 1, frame.w + std::max(frame.offset_x, 0)),
                   record.whole("sourceSize.h", 1, frame.h + std::max(frame.offset_y, 0)));
  return frame;
}

Tag tag_from(const Record& record) {
  Tag tag{record.text("name"), record.whole("from", 0), record.whole("to", 0)};
  if (tag.from > tag.to) {
    throw BadInput(
        {"sheet.tag_backwards", {tag.name, std::to_string(tag.from), std::to_string(tag.to)}});
  }
  const std::string direction = lower_case(record.text("direction"));
  if (direction.empty()) return tag;
  for (const Direction known :
       {Direction::forward, Direction::reverse, Direction::pingpong, Direction::pingpong_reverse}) {
    tag.direction = known;
    if (direction == name_of(known)) return tag;
  }
  throw BadInput({"sheet.tag_direction", {tag.name, direction}});
}

void check_tags_are_inside(const Atlas& atlas) {
  const int last = static_cast<int>(atlas.frames.size()) - 1;
  for (const Tag& tag : atlas.tags) {
    if (tag.to <= last) continue;
    throw BadInput(
        {"sheet.tag_past_end", {tag.name, std::to_string(tag.to), std::to_string(last)}});
  }
}

}  // namespace

Atlas parse_json_atlas(std::string_view json) {
  Listing listing;
  walk_json(json, [&](const JsonPath& path, const JsonValue& value) { listing.note(path, value); });
  if (!listing.has_frames) throw BadInput({"sheet.no_frame_list"});
  if (listing.frames.empty()) throw BadInput({"sheet.no_frames"});

  Atlas atlas = std::move(listing.atlas);
  if (atlas.images.empty()) add_picture(atlas, "");
  if (atlas.images.front().empty()) atlas.images.front() = listing.image;
  for (const ListedFrame& listed : listing.frames) {
    atlas.frames.push_back(frame_from(listed.key, listed.record));
    atlas.frames.back().page = listed.page;
    atlas.timed = atlas.timed || listed.record.has("duration");
  }
  for (const Record& record : listing.tags) atlas.tags.push_back(tag_from(record));
  // Aseprite writes frames in the order of play; TexturePacker sorts their names as text.
  // LibreSprite is a fork of it.
  const bool by_aseprite = listing.app.find("libresprite") != std::string::npos ||
                           listing.app.find("aseprite") != std::string::npos;
  if (by_aseprite || !listing.layers.empty()) stack_layers(atlas, listing.layers);
  if (by_aseprite) {
    renumber_tags(atlas);
  } else if (atlas.timed || !atlas.tags.empty()) {
    check_tags_are_inside(atlas);
  } else {
    atlas.layout = Layout::texture_packer;
    arrange_by_name(atlas, listing.animations);
  }
  if (listing.is_one_of_a_set) atlas.notes.push_back({"sheet.note.multipack"});
  return atlas;
}

bool lists_json_frames(std::string_view text) {
  bool listed = false;
  try {
    walk_json(text, [&](const JsonPath& path, const JsonValue&) {
      listed = listed || (path.size() == 1 && (path[0] == "frames" || path[0] == "textures"));
    });
  } catch (const BadInput&) {
    return listed;  // judged by the part before the fault
  }
  return listed;
}

}  // namespace shmup::sprites
