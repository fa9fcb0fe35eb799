// The evidence for and against a way of cutting a picture, and what each piece is worth.
#pragma once

#include <array>
#include <cstddef>

#include "common/sprites/guess/name_hints.h"
#include "common/sprites/guess/profile.h"

namespace shmup::sprites {

enum class Clue {
  many_alike,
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
  many_wander,
  uneven,
  leftover,
  leftover_of_canvas,
  margin,
  spacing,
  margin_as_spacing,
  padded_tight,
  round,
  shorter_repeat,
  off_centre,
  split,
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
  very_slim,
  unequal_spacing,
  unequal_margins,
  uneven_both_ways,
  named_cell,
  named_counts,
  named_count,
  named_number,
  no_grid,
  count
};

class Evidence {
 public:
  void add(Clue clue, double amount) { amounts_[static_cast<std::size_t>(clue)] += amount; }
  Evidence& operator+=(const Evidence& other);
  // One more point makes a reading about e times as likely.
  double points() const;

 private:
  std::array<double, static_cast<std::size_t>(Clue::count)> amounts_{};
};

// One way to cut one side.
struct Side {
  Cuts cuts;
  Fit fit;
  Evidence evidence;
};

// `named` is what the file's name may give as this side's cell, or 0.
Side weigh_side(const Profile& profile, const Cuts& cuts, int named);
// The two sides' evidence, and what only shows in both together.
Evidence weigh_grid(const Side& across, const Side& down, const NameHints& hints);
// For there being no grid at all.
Evidence weigh_no_grid();

}  // namespace shmup::sprites
