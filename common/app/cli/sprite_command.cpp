// `sheet FILE`: how a sprite sheet is read.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "common/app/cli/commands.h"
#include "common/app/tools/sprites/sprite_words.h"

namespace shmup::app {
namespace {

nlohmann::ordered_json frame_json(const sprites::Frame& frame) {
  nlohmann::ordered_json json = {{"x", frame.x},
                                 {"y", frame.y},
                                 {"w", frame.w},
                                 {"h", frame.h},
                                 {"duration_ms", frame.duration_ms}};
  if (frame.rotated) json["rotated"] = true;
  if (frame.trimmed()) {
    json["source"] = {
        {"x", frame.offset_x}, {"y", frame.offset_y}, {"w", frame.source.w}, {"h", frame.source.h}};
  }
  return json;
}

std::string sheet_json(const sprites::Sheet& read) {
  using Object = nlohmann::ordered_json;
  Object json = {{"format", sprites::name_of(read.format)},
                 {"layout", sprites::name_of(read.layout)},
                 {"width", read.size().w},
                 {"height", read.size().h},
                 {"frames", Object::array()},
                 {"tags", Object::array()}};
  for (const sprites::Frame& frame : read.frames) json["frames"].push_back(frame_json(frame));
  for (const sprites::Tag& tag : read.tags) {
    json["tags"].push_back({{"name", tag.name},
                            {"from", tag.from},
                            {"to", tag.to},
                            {"direction", sprites::name_of(tag.direction)}});
  }
  if (const auto key = read.guessed_key()) json["colour_key"] = colour_text(*key);
  return json.dump(2) + "\n";
}

std::string sheet_table(const sprites::Sheet& read, const lesson::Translator& tr) {
  std::string text = sheet_summary(tr, read, read.frames.size()) + "\n";
  if (read.layout == sprites::Layout::grid) {
    const sprites::Frame& cell = read.frames.front();
    text += tr("sprite.guessed_cell", {std::to_string(cell.w), std::to_string(cell.h)}) + "\n";
  } else if (read.layout != sprites::Layout::pages) {
    text += tr("sprite.picture_file", {read.picture_file.string()}) + "\n";
  }
  if (const auto key = read.guessed_key()) text += tr("sprite.key_is", {colour_text(*key)}) + "\n";

  text += fmt::format("\n{:>5}{:>6}{:>6}{:>6}{:>6}{:>8}\n", "#", "x", "y", "w", "h", "ms");
  for (std::size_t i = 0; i < read.frames.size(); ++i) {
    const sprites::Frame& frame = read.frames[i];
    text += fmt::format("{:>5}{:>6}{:>6}{:>6}{:>6}{:>8}", i, frame.x, frame.y, frame.w, frame.h,
                        frame.duration_ms);
    if (!frame.name.empty()) text += "  " + frame.name;
    if (frame.rotated) text += "  " + tr("sprite.rotated");
    if (frame.trimmed()) {
      text += "  " + tr("sprite.trimmed",
                        {std::to_string(frame.source.w), std::to_string(frame.source.h)});
    }
    text += "\n";
  }
  if (!read.tags.empty()) text += "\n" + tr("sprite.tags") + "\n";
  for (const sprites::Tag& tag : read.tags) text += "  " + tag_summary(tr, tag) + "\n";
  return text;
}

}  // namespace

ExitStatus describe_sheet(const Request& request, std::string& out) {
  const sprites::Sheet read = sprites::read_sheet(request.name);
  out += request.json ? sheet_json(read) : sheet_table(read, {request.language});
  return exit_done;
}

}  // namespace shmup::app
