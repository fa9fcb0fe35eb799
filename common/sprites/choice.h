// What a learner has chosen to do with a sheet, and how that is remembered.
#pragma once

#include <climits>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "common/sprites/art.h"
#include "common/sprites/grid.h"
#include "common/sprites/sheet.h"

namespace shmup::sprites {

// Which way the drawing points. The value is the quarter turns clockwise that make it point right.
enum class Facing { right, up, left, down };
const char* name_of(Facing facing);

// Frame numbers, both included, counted from the first of the chosen tag.
struct Range {
  int first = 0;
  int last = 0;
  bool operator==(const Range&) const = default;
};

struct Choice {
  std::filesystem::path file;
  Slicing across;  // of a grid
  Slicing down;
  std::optional<bool> keyed;         // whether a colour is see-through; guessed when there is none
  std::optional<std::uint32_t> key;  // that colour, as 0xRRGGBB; the backdrop's by default
  std::optional<std::size_t> tag;    // its place in the list, in case two share a name
  std::string tag_name;
  std::optional<Range> range;
  int cell_ms = usual_duration_ms;  // for a sheet with no durations of its own
  Facing facing = Facing::right;

  bool operator==(const Choice&) const = default;
};

struct ColourKey {
  std::optional<std::uint32_t> colour;
  int tolerance = 0;  // JPEG smears a flat colour

  std::uint32_t applied_to(std::uint32_t pixel) const;
};

// For a sheet that has just been opened. An atlas of many sprites starts on its first animation.
void choose_first_sprite(const Sheet& sheet, Choice& choice);
void choose_tag(const Sheet& sheet, std::optional<std::size_t> tag, Choice& choice);

// Throws BadInput if the choice's cells do not fit in the picture.
void check_grid(const Sheet& sheet, const Choice& choice);
// A side that no longer fits, after a later save, is guessed again.
Grid chosen_grid(const Sheet& sheet, const Choice& choice);
// The sheet's frames with the choice's grid and cell time. Throws BadInput.
std::vector<Frame> frames_of(const Sheet& sheet, const Choice& choice);
ColourKey key_of(const Sheet& sheet, const Choice& choice);
// Null for all frames, and when a later save has dropped the tag.
const Tag* tag_of(const Sheet& sheet, const Choice& choice);
// The frame that each cell of the art shows.
std::vector<int> order_of_play(const Sheet& sheet, const Choice& choice, std::size_t frames);

// Cells are made smaller where they are over 256 px, or the strip would pass 32 MB or
// `widest_strip`. Throws BadInput.
Art make_art(const Sheet& sheet, const Choice& choice, int widest_strip = INT_MAX);

using Preferences = std::map<std::string, std::string>;

std::optional<Choice> remembered_choice(const Preferences& preferences, Part part);
// No choice means the built-in art.
void remember_choice(Preferences& preferences, Part part, const std::optional<Choice>& choice);

}  // namespace shmup::sprites
