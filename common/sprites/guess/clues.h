// The evidence for and against a way of cutting a picture, and what each piece is worth.
#pragma once

#include <array>
#include <cstddef>

#include "common/sprites/guess/clue_points.h"
#include "common/sprites/guess/name_hints.h"
#include "common/sprites/guess/profile.h"

namespace shmup::sprites {

class Evidence {
 public:
  void add(Clue clue, double amount) { amounts_[static_cast<std::size_t>(clue)] += amount; }
  Evidence& operator+=(const Evidence& other);
  // One more point makes a reading about e times as likely.
  double points() const;
  double amount(std::size_t clue) const { return amounts_[clue]; }

 private:
  std::array<double, clue_points.size()> amounts_{};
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
Evidence weigh_no_grid(const Profile& across, const Profile& down);

}  // namespace shmup::sprites
