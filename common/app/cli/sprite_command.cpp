// `sheet FILE`: how a sprite sheet is read.
#include "common/app/cli/sprite_command.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/app/cli/printing.h"
#include "common/app/tools/sprites/sprite_words.h"
#include "common/text/text.h"

namespace shmup::app {
namespace {

// "3" stands for "3x3".
std::pair<std::optional<int>, std::optional<int>> pair_option(const char* option,
                                                              const std::string& typed, int least) {
  if (typed.empty()) return {};
  std::string text = lower_case(narrow_text(typed));
  replace_all(text, "×", "x");
  const auto number = [&](const std::string& part) {
    return static_cast<int>(number_in_range(option, part, least, sprites::most_pixels_a_side));
  };
  const std::size_t cross = text.find('x');
  return {number(text.substr(0, cross)), number(text.substr(cross + 1))};
}

std::optional<int> count_option(const char* option, const std::string& typed) {
  if (typed.empty()) return std::nullopt;
  return static_cast<int>(number_in_range(option, typed, 1, sprites::most_frames));
}

void choose_named_tag(const sprites::Sheet& read, const std::string& name,
                      sprites::Choice& choice) {
  std::vector<std::string> names;
  for (const sprites::Tag& tag : read.tags) {
    if (tag.name == name) return sprites::choose_tag(read, names.size(), choice);
    names.push_back(tag.name);
  }
  throw BadInput({"sheet.no_such_tag", {choice.file.string(), name}});
}

Json frame_json(const sprites::Frame& frame, bool paged) {
  Json json = {{"x", frame.x},
               {"y", frame.y},
               {"w", frame.w},
               {"h", frame.h},
               {"duration_ms", frame.duration_ms}};
  if (paged) json["page"] = frame.page;
  if (frame.rotated()) json["rotated"] = true;
  if (frame.quarter_turns > 1) json["clockwise_deg"] = 90 * frame.quarter_turns;
  if (frame.trimmed()) {
    json["source"] = {
        {"x", frame.offset_x}, {"y", frame.offset_y}, {"w", frame.source.w}, {"h", frame.source.h}};
  }
  for (const sprites::Frame& layer : frame.layers)
    json["layers"].push_back(frame_json(layer, paged));
  return json;
}

Json sheet_json(const sprites::Sheet& read, const lesson::Translator& tr) {
  Json json = {{"format", sprites::name_of(read.format)},
               {"layout", sprites::name_of(read.layout)},
               {"width", read.size().w},
               {"height", read.size().h},
               {"sure", read.grid.sure},
               {"frames", Json::array()},
               {"tags", Json::array()}};
  for (const sprites::Frame& frame : read.frames)
    json["frames"].push_back(frame_json(frame, read.picture_files.size() > 1));
  for (const sprites::Tag& tag : read.tags) {
    json["tags"].push_back({{"name", tag.name},
                            {"from", tag.from},
                            {"to", tag.to},
                            {"direction", sprites::name_of(tag.direction)}});
    if (!tag.listed.empty()) json["tags"].back()["frames"] = tag.listed;
  }
  if (const auto key = read.guessed_key()) json["colour_key"] = colour_text(*key);
  if (read.layout == sprites::Layout::grid) {
    const sprites::Cuts& x = read.grid.across;
    const sprites::Cuts& y = read.grid.down;
    json["grid"] = {{"columns", x.count},
                    {"rows", y.count},
                    {"margin", {{"x", x.margin}, {"y", y.margin}}},
                    {"spacing", {{"x", x.spacing}, {"y", y.spacing}}}};
  }
  for (const Message& note : read.notes) json["notes"].push_back(tr(note));
  return json;
}

std::string sheet_table(const sprites::Sheet& read, bool guessed, const lesson::Translator& tr) {
  std::string text = sheet_summary(tr, read, read.frames.size()) + "\n";
  if (read.layout == sprites::Layout::grid) {
    const sprites::Frame& cell = read.frames.front();
    const sprites::Cuts& x = read.grid.across;
    const sprites::Cuts& y = read.grid.down;
    text += tr(guessed ? "sprite.guessed_cell" : "sprite.given_cell",
               {std::to_string(cell.w), std::to_string(cell.h)}) +
            "\n";
    text += tr("sprite.grid_is", {std::to_string(x.count), std::to_string(y.count),
                                  fmt::format("{}×{}", x.margin, y.margin),
                                  fmt::format("{}×{}", x.spacing, y.spacing)}) +
            "\n";
    if (!read.grid.sure) text += tr("sprite.doubtful_command") + "\n";
  } else if (read.layout != sprites::Layout::pages) {
    for (const auto& file : read.picture_files)
      text += tr("sprite.picture_file", {file.string()}) + "\n";
  }
  for (const Message& note : read.notes) text += tr(note) + "\n";
  if (const auto key = read.guessed_key()) text += tr("sprite.key_is", {colour_text(*key)}) + "\n";

  text += fmt::format("\n{:>5}{:>6}{:>6}{:>6}{:>6}{:>8}\n", "#", "x", "y", "w", "h", "ms");
  for (std::size_t i = 0; i < read.frames.size(); ++i) {
    const sprites::Frame& frame = read.frames[i];
    text += fmt::format("{:>5}{:>6}{:>6}{:>6}{:>6}{:>8}", i, frame.x, frame.y, frame.w, frame.h,
                        frame.duration_ms);
    if (!frame.name.empty()) text += "  " + frame.name;
    if (frame.quarter_turns > 0) text += "  " + tr("sprite.rotated");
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

void apply_sheet_options(const SheetOptions& options, const sprites::Sheet& read,
                         sprites::Choice& choice) {
  if (!options.tag.empty()) choose_named_tag(read, options.tag, choice);
  if (options == SheetOptions{.tag = options.tag}) return;
  if (read.layout != sprites::Layout::grid)
    throw BadInput({"sheet.not_a_grid", {choice.file.string()}});
  const auto [width, height] = pair_option("--cell", options.cell, 1);
  const auto [margin_x, margin_y] = pair_option("--margin", options.margin, 0);
  const auto [spacing_x, spacing_y] = pair_option("--spacing", options.spacing, 0);
  choice.across = {count_option("--columns", options.columns), width, margin_x, spacing_x};
  choice.down = {count_option("--rows", options.rows), height, margin_y, spacing_y};
  choice.range.reset();
  sprites::check_grid(read, choice);
  sprites::frames_of(read, choice);
}

ExitStatus describe_sheet(const Request& request, std::string& out) {
  sprites::Sheet read = sprites::read_sheet(request.name);
  sprites::Choice choice = {.file = request.name};
  apply_sheet_options(request.cutting, read, choice);
  read.frames = sprites::frames_of(read, choice);
  read.grid = sprites::chosen_grid(read, choice);
  if (const sprites::Tag* tag = sprites::tag_of(read, choice)) read.tags = {sprites::Tag(*tag)};
  const lesson::Translator tr = {request.language};
  const bool guessed = !choice.across.sized() || !choice.down.sized();
  if (request.json) {
    print_json(sheet_json(read, tr), out);
  } else {
    out += sheet_table(read, guessed, tr);
  }
  return exit_done;
}

}  // namespace shmup::app
