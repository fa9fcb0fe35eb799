// What a unit of each clue is worth. clues.cpp measures them.
#pragma once

#include <array>

namespace shmup::sprites {

enum class Clue {
  unlike,
  exact_pitch,
  longer_repeat,
  cut,
  many,
  many_contact,
  worst_contact,
  seam,
  many_seam,
  wander,
  missed_gap,
  paired,
  size_change,
  uneven,
  leftover,
  margin,
  margin_as_spacing,
  needless_padding,
  odd_in_round_length,
  shorter_repeat,
  off_centre,
  lopsided,
  worst_split,
  reach,
  blank_inside,
  blank_at_end,
  named_side,
  tiny_cells,
  one_cell,
  both_ways,
  square,
  one_square,
  slim,
  unequal_spacing,
  unequal_margins,
  named_cell,
  named_counts,
  named_count,
  named_number,
  parted,
  no_grid_or_gap,
  no_grid,
};

struct CluePoints {
  const char* name;
  double points;
};

// In Clue's order. tools/fit_clues.cpp prints these rows: see docs/sprites.md.
constexpr auto clue_points = std::to_array<CluePoints>({
    {"unlike", 1.1},
    {"exact_pitch", 2.0},
    {"longer_repeat", -0.7},
    {"cut", 5.2},
    {"many", 1.2},
    {"many_contact", -1.8},
    {"worst_contact", -2.3},
    {"seam", 3.8},
    {"many_seam", 3.4},
    {"wander", -2.2},
    {"missed_gap", -5.3},
    {"paired", -2.2},
    {"size_change", -2.6},
    {"uneven", -1.9},
    {"leftover", -3.0},
    {"margin", -0.3},
    {"margin_as_spacing", 2.1},
    {"needless_padding", -1.3},
    {"odd_in_round_length", -1.8},
    {"shorter_repeat", -2.9},
    {"off_centre", -3.1},
    {"lopsided", -4.9},
    {"worst_split", -1.4},
    {"reach", -4.0},
    {"blank_inside", -5.5},
    {"blank_at_end", -6.1},
    {"named_side", 1.2},
    {"tiny_cells", -3.2},
    {"one_cell", 6.8},
    {"both_ways", -6.5},
    {"square", 2.7},
    {"one_square", 1.4},
    {"slim", -1.8},
    {"unequal_spacing", -6.2},
    {"unequal_margins", -7.5},
    {"named_cell", 4.7},
    {"named_counts", 3.5},
    {"named_count", 3.3},
    {"named_number", 0.4},
    {"parted", -1.4},
    {"no_grid_or_gap", -4.2},
    {"no_grid", -9.6},
});
static_assert(clue_points.size() == static_cast<std::size_t>(Clue::no_grid) + 1);

}  // namespace shmup::sprites
