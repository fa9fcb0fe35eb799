#include "common/sprites/formats/atlas.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <span>

#include "common/sprites/formats/bytes.h"
#include "common/sprites/formats/json_walk.h"
#include "common/text/text.h"

namespace shmup::sprites {
namespace {

using Kind = JsonValue::Kind;
using Keys = std::span<const std::string>;

constexpr int largest_field = 1'000'000'000;
constexpr std::size_t most_fields = 64;

// One frame's or tag's values, under names such as "frame.x".
class Record {
 public:
  Record(const char* error_key, std::string label)
      : error_key_(error_key), label_(std::move(label)) {}

  void put(Keys keys, const JsonValue& value) {
    if (keys.size() > 2 || value.kind == Kind::null || values_.size() == most_fields) return;
    values_[keys.size() == 1 ? keys[0] : keys[0] + "." + keys[1]] = value;
  }

  bool has(const std::string& name) const { return values_.contains(name); }
  std::string text(const std::string& name) const { return has(name) ? values_.at(name).text : ""; }
  bool flag(const std::string& name) const {
    return has(name) && (values_.at(name).number != 0 || text(name) == "true");
  }

  int whole(const std::string& name, int least, std::optional<int> otherwise = {}) const {
    if (!has(name) && otherwise) return *otherwise;
    std::optional<double> number = parse_number(text(name));
    if (has(name) && values_.at(name).kind == Kind::number) number = values_.at(name).number;
    if (!number || *number < least || *number > largest_field) {
      throw BadInput({error_key_, {label_, name}});
    }
    return static_cast<int>(std::lround(*number));
  }

 private:
  const char* error_key_;
  std::string label_;
  std::map<std::string, JsonValue> values_;
};

struct Listing {
  std::string image;
  std::string app;
  std::vector<std::pair<std::string, Record>> frames;  // each with its key
  std::vector<Record> tags;
  bool has_frames = false;
  int textures = 0;

  void note(Keys path, const JsonValue& value) {
    // TexturePacker's Phaser form wraps each picture's entry in a list.
    if (path.size() >= 2 && path[0] == "textures") {
      if (path.size() == 2 && ++textures > 1) throw BadInput({"sheet.many_pictures"});
      if (path.size() == 3 && path[2] == "image") image = value.text;
      path = path.subspan(2);
    }
    if (path.empty()) return;
    if (path[0] == "frames") note_frame(path.subspan(1), value);
    if (path[0] == "meta" && path.size() > 1) note_meta(path.subspan(1), value);
  }

  void note_frame(Keys path, const JsonValue& value) {
    if (path.empty()) {
      has_frames = value.kind == Kind::object || value.kind == Kind::array;
    } else if (path.size() == 1) {
      check_frame_count(frames.size() + 1);
      frames.emplace_back(path[0], Record("sheet.bad_frame", std::to_string(frames.size())));
    } else {
      frames.back().second.put(path.subspan(1), value);
    }
  }

  void note_meta(Keys path, const JsonValue& value) {
    if (path.size() == 1 && path[0] == "image") image = value.text;
    if (path.size() == 1 && path[0] == "app") app = lower_case(value.text);
    if (path.size() < 2 || path[0] != "frameTags") return;
    if (path.size() > 2) return tags.back().put(path.subspan(2), value);
    if (tags.size() == most_frames) {
      throw BadInput({"sheet.too_many_tags", {std::to_string(most_frames)}});
    }
    tags.emplace_back("sheet.bad_tag", std::to_string(tags.size()));
  }
};

Frame frame_from(const std::string& key, const Record& record) {
  Frame frame;
  frame.name = record.has("filename") ? record.text("filename") : key;
  frame.x = record.whole("frame.x", -largest_field);
  frame.y = record.whole("frame.y", -largest_field);
  frame.w = record.whole("frame.w", 1);
  frame.h = record.whole("frame.h", 1);
  frame.rotated = record.flag("rotated");
  frame.duration_ms = std::min(record.whole("duration", 0, 0), longest_duration_ms);
  if (frame.duration_ms == 0) frame.duration_ms = usual_duration_ms;
  frame.offset_x = record.whole("spriteSourceSize.x", -most_pixels_a_side, 0);
  frame.offset_y = record.whole("spriteSourceSize.y", -most_pixels_a_side, 0);
  frame.source =
      checked_size(record.whole("sourceSize.w", 1, frame.w + std::max(frame.offset_x, 0)),
                   record.whole("sourceSize.h", 1, frame.h + std::max(frame.offset_y, 0)));
  return frame;
}

Tag tag_from(const Record& record, int frames) {
  Tag tag{record.text("name"), record.whole("from", 0), record.whole("to", 0)};
  if (std::max(tag.from, tag.to) >= frames) {
    throw BadInput(
        {"sheet.tag_past_end",
         {tag.name, std::to_string(std::max(tag.from, tag.to)), std::to_string(frames - 1)}});
  }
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

// Removes the leading digits from `text`, and returns them without leading zeros.
std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size()));
}

}  // namespace

bool naturally_before(std::string_view a, std::string_view b) {
  const auto at_digit = [](std::string_view text) { return text[0] >= '0' && text[0] <= '9'; };
  while (!a.empty() && !b.empty()) {
    if (at_digit(a) && at_digit(b)) {
      const std::string_view first = take_digits(a);
      const std::string_view second = take_digits(b);
      if (first != second) return std::pair(first.size(), first) < std::pair(second.size(), second);
    } else if (a[0] != b[0]) {
      return a.substr(0, 1) < b.substr(0, 1);
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.size() < b.size();
}

Atlas parse_atlas(std::string_view json) {
  Listing listing;
  walk_json(json, [&](const JsonPath& path, const JsonValue& value) { listing.note(path, value); });
  if (!listing.has_frames) throw BadInput({"sheet.no_frame_list"});
  if (listing.frames.empty()) throw BadInput({"sheet.no_frames"});

  Atlas atlas{.image = listing.image};
  for (const auto& [key, record] : listing.frames) {
    atlas.frames.push_back(frame_from(key, record));
    atlas.timed = atlas.timed || record.has("duration");
  }
  for (const Record& record : listing.tags) {
    atlas.tags.push_back(tag_from(record, static_cast<int>(atlas.frames.size())));
  }
  // Aseprite writes frames in the order of play; TexturePacker sorts their names as text.
  const bool from_aseprite =
      atlas.timed || !atlas.tags.empty() || listing.app.find("aseprite") != std::string::npos;
  if (from_aseprite) return atlas;
  atlas.layout = Layout::texture_packer;
  std::stable_sort(atlas.frames.begin(), atlas.frames.end(),
                   [](const Frame& a, const Frame& b) { return naturally_before(a.name, b.name); });
  return atlas;
}

bool lists_frames(std::string_view json) {
  bool listed = false;
  try {
    walk_json(json, [&](const JsonPath& path, const JsonValue&) {
      listed = listed || (path.size() == 1 && (path[0] == "frames" || path[0] == "textures"));
    });
  } catch (const BadInput&) {
    return listed;  // judged by the part before the fault
  }
  return listed;
}

}  // namespace shmup::sprites
