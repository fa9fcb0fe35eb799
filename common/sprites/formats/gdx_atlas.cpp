// libGDX's text: each page's picture and then its regions, each a name followed by "key: a, b"
// lines. Since libGDX 1.9.13, `bounds` and `offsets` stand for the older `xy`, `size`, `offset` and
// `orig`.
#include <algorithm>
#include <array>

#include "common/sprites/formats/atlas.h"
#include "common/sprites/formats/bytes.h"
#include "common/sprites/formats/naming.h"
#include "common/sprites/formats/record.h"

namespace shmup::sprites {
namespace {

std::string_view take_until(std::string_view& text, char end) {
  const std::string_view part = text.substr(0, text.find(end));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return trim(part);
}

struct GdxBlock {
  std::string name;
  bool follows_a_gap = true;
  Record record;

  void note(std::string_view line) {
    using Keys = std::array<const char*, 4>;
    static const std::map<std::string_view, Keys> meanings = {
        {"xy", {"x", "y"}},
        {"size", {"width", "height"}},
        {"bounds", {"x", "y", "width", "height"}},
        {"offset", {"left", "bottom"}},
        {"orig", {"whole width", "whole height"}},
        {"offsets", {"left", "bottom", "whole width", "whole height"}},
        {"rotate", {"rotate"}},
        {"index", {"index"}}};
    const auto meaning = meanings.find(take_until(line, ':'));
    if (meaning == meanings.end()) return;
    for (const char* key : meaning->second) {
      if (key != nullptr) record.put(key, std::string(take_until(line, ',')));
    }
  }

  bool is_page() const { return follows_a_gap && !record.has("x"); }

  int quarter_turns() const {
    const std::string rotate = lower_case(record.text("rotate"));
    if (rotate.empty() || rotate == "false") return 0;
    const int anticlockwise_deg = rotate == "true" ? 90 : record.whole("rotate", 0);
    if (anticlockwise_deg % 90 != 0) record.refuse("rotate");
    return (4 - anticlockwise_deg / 90 % 4) % 4;
  }

  Frame frame() const {
    Frame frame = {.x = record.whole("x", -largest_field),
                   .y = record.whole("y", -largest_field),
                   .w = record.whole("width", 1),
                   .h = record.whole("height", 1),
                   .quarter_turns = quarter_turns(),
                   .offset_x = record.whole("left", -most_pixels_a_side, 0),
                   .name = name};
    frame.source = checked_size(record.whole("whole width", 1, frame.w),
                                record.whole("whole height", 1, frame.h));
    frame.offset_y = frame.source.h - frame.h - record.whole("bottom", -most_pixels_a_side, 0);
    // The packer took the index from the end of the file's name.
    const int index = record.whole("index", -1, -1);
    if (index >= 0) frame.name += "_" + std::to_string(index);
    return frame;
  }
};

}  // namespace

Atlas parse_gdx_atlas(std::string_view text) {
  Atlas atlas = {.layout = Layout::libgdx};
  std::optional<GdxBlock> block;
  const auto finish_block = [&] {
    if (!block) return;
    if (block->is_page()) return add_picture(atlas, block->name);
    if (atlas.images.empty()) add_picture(atlas, "");
    check_frame_count(atlas.frames.size() + 1);
    atlas.frames.push_back(block->frame());
    atlas.frames.back().page = static_cast<int>(atlas.images.size()) - 1;
  };
  for (bool gap = true; !text.empty();) {
    const std::string_view line = take_until(text, '\n');
    if (line.find(':') != std::string_view::npos) {
      if (block) block->note(line);
    } else if (!line.empty()) {
      finish_block();
      block = GdxBlock{
          std::string(line), gap, {"sheet.bad_frame", std::to_string(atlas.frames.size())}};
    }
    gap = line.empty() || (gap && !block);
  }
  finish_block();
  if (atlas.frames.empty()) throw BadInput({"sheet.no_frames"});
  arrange_by_name(atlas);
  return atlas;
}

bool lists_gdx_frames(std::string_view text) {
  while (!text.empty()) {
    std::string_view line = take_until(text, '\n');
    const std::string_view key = take_until(line, ':');
    if ((key == "xy" || key == "bounds") && parse_number(take_until(line, ','))) return true;
  }
  return false;
}

}  // namespace shmup::sprites
