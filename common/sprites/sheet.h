// A sprite sheet as it was read: a picture, the frames in it, and their tags.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/platform/render/image.h"
#include "common/text/message.h"

namespace shmup::sprites {

constexpr int most_pixels_a_side = 8192;
constexpr std::size_t most_frames = 4096;
constexpr std::size_t most_pictures = 64;  // of one atlas
constexpr std::size_t most_file_bytes = std::size_t{64} << 20U;
constexpr std::size_t most_decoded_bytes = std::size_t{256} << 20U;
constexpr int usual_duration_ms = 100;  // where the file gives none
constexpr int longest_duration_ms = 3'600'000;
constexpr std::uint32_t usual_key = 0xFF00FF;  // magenta

struct Size {
  int w = 0;
  int h = 0;
  bool operator==(const Size&) const = default;
};

struct Frame {
  int x = 0;
  int y = 0;
  int w = 0;  // as it is shown; a rotated frame takes h by w in the picture
  int h = 0;
  int duration_ms = usual_duration_ms;
  int quarter_turns = 0;  // clockwise, as it is stored
  // A trimmed frame goes this far into a cell of the size that it was drawn at.
  int offset_x = 0;
  int offset_y = 0;
  Size source;
  int page = 0;
  std::string name;
  std::vector<Frame> layers;  // drawn over it, in order

  bool rotated() const { return quarter_turns % 2 == 1; }
  Size stored() const { return rotated() ? Size{h, w} : Size{w, h}; }
  bool trimmed() const { return source != Size{w, h}; }
};

enum class Direction { forward, reverse, pingpong, pingpong_reverse };
const char* name_of(Direction direction);

struct Tag {
  std::string name;
  int from = 0;  // frame numbers, both included
  int to = 0;
  Direction direction = Direction::forward;
  std::vector<int> listed;  // what it plays, where that is not simply `from` to `to`
};

// Where the cells of a grid lie along one side of the picture.
struct Cuts {
  int count = 1;
  int cell = 1;
  int margin = 0;
  int spacing = 0;
  int spare = 0;  // pixels that are shared out between the cells, when the count does not divide

  int start(int index) const {
    return margin + index * (cell + spacing) + (index * spare + count / 2) / count;
  }
  bool operator==(const Cuts&) const = default;
};

struct Grid {
  Cuts across;
  Cuts down;
  bool sure = true;  // false for a doubtful guess
};

enum class Format { png, bmp, jpeg, gif };
const char* name_of(Format format);

// Where the frames come from.
enum class Layout { grid, pages, aseprite, texture_packer, starling, libgdx };
const char* name_of(Layout layout);

struct Sheet {
  Format format = Format::png;
  Layout layout = Layout::grid;
  std::vector<platform::Image> pages;  // one, each frame of a GIF, or an atlas's pictures
  std::vector<Frame> frames;           // each once, in the sheet's order; never empty
  std::vector<Tag> tags;
  bool timed = false;         // the file gives durations
  bool many_sprites = false;  // its tags are separate things, not moves of one
  Grid grid;                  // as guessed, for a plain picture
  std::vector<std::filesystem::path> picture_files;
  std::vector<Message> notes;  // on what was not read as it was written
  // The colour, as 0xRRGGBB, that lies round the drawings in a picture with no transparency.
  std::optional<std::uint32_t> backdrop;

  Size size() const { return {pages.front().width, pages.front().height}; }
  std::optional<std::uint32_t> guessed_key() const {
    return format == Format::bmp || backdrop == usual_key ? backdrop : std::nullopt;
  }
};

// Goes by what a file holds, never by its name. Throws BadInput, which names the file at fault.
Sheet read_sheet(const std::filesystem::path& path);

// Whether `read_sheet` is the one to speak for this file, even if it is damaged.
bool is_meant_as_sheet(const std::filesystem::path& path);

// Goes by its first bytes. False if it cannot be read.
bool is_picture(const std::filesystem::path& path);
// As the atlas writes them. None for any other file, or one that is damaged.
std::vector<std::string> pictures_named_in(const std::filesystem::path& path);

// The frames that a tag plays in one loop. A ping-pong does not repeat its ends.
std::vector<int> order_of_play(const Tag& tag);

}  // namespace shmup::sprites
