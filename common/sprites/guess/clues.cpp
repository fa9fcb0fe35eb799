#include "common/sprites/guess/clues.h"

#include <algorithm>
#include <cmath>

namespace shmup::sprites {
namespace {

// How clearly the picture repeats within one pitch, from 0 to 1.
double repeat_within(const Profile& profile, int pitch) {
  double clearest = 0;
  for (const int times : {2, 3, 4, 5, 7}) {
    if (pitch < 6 * times) break;
    const double part = profile.difference((pitch + times / 2) / times);
    clearest = std::max(clearest, std::log(profile.difference(pitch / (2 * times)) / part));
  }
  return std::min(std::sqrt(clearest), 1.0);
}

void weigh_repeats(const Profile& profile, const Side& side, Evidence& evidence) {
  const Cuts& cuts = side.cuts;
  const int pitch = cuts.cell + cuts.spacing + (2 * cuts.spare > cuts.count ? 1 : 0);
  const double moved = profile.difference(pitch);
  const auto gain_over = [&](double other) {
    return std::clamp(std::log(other / moved), -2.0, 2.0);
  };
  const double likeness = gain_over((profile.difference(pitch / 3) + profile.difference(pitch / 2) +
                                     profile.difference(2 * pitch / 3)) /
                                    3);
  evidence.add(Clue::unlike, std::min(likeness, 0.3));
  evidence.add(Clue::exact_pitch, gain_over(std::min(profile.difference(pitch - profile.zoom()),
                                                     profile.difference(pitch + profile.zoom()))));
  // Parts of one drawing repeat only every second or third cell.
  double longer = 0;
  for (const int times : {2, 3, 4, 5}) {
    if (side.fit.used >= 2 * times)
      longer = std::min(longer, gain_over(profile.difference(times * pitch)));
  }
  evidence.add(Clue::longer_repeat, -longer);
}

void weigh_cuts(const Profile& profile, const Side& side, Evidence& evidence) {
  const Fit& fit = side.fit;
  const double many = std::log2(fit.used - fit.blank);
  evidence.add(Clue::cut, 1);
  evidence.add(Clue::many, many);
  evidence.add(Clue::many_contact, many * fit.contact);
  evidence.add(Clue::worst_contact, fit.worst_contact);
  evidence.add(Clue::seam, fit.seam);
  evidence.add(Clue::many_seam, many * fit.seam);
  evidence.add(Clue::wander, std::sqrt(fit.wander));
  evidence.add(Clue::missed_gap, std::sqrt(fit.missed_gap));
  evidence.add(Clue::paired, fit.paired);
  evidence.add(Clue::size_change, std::sqrt(fit.size_change));
  weigh_repeats(profile, side, evidence);
}

// Padding is put round trimmed drawings, or round cells of a round size.
bool may_want_padding(const Side& side) {
  return side.fit.tight || side.cuts.cell % 8 == 0;
}

void weigh_layout(const Side& side, int length, Evidence& evidence) {
  const Cuts& cuts = side.cuts;
  const bool padded = cuts.margin > 0 || cuts.spacing > 0;
  const bool leftover = !padded && cuts.spare == 0 && cuts.count * cuts.cell < length;
  evidence.add(Clue::uneven, cuts.spare > 0);
  evidence.add(Clue::leftover, leftover);
  evidence.add(Clue::margin, cuts.margin > 0);
  evidence.add(Clue::needless_padding, padded && !may_want_padding(side));
  evidence.add(Clue::odd_in_round_length, (padded || cuts.spare > 0) && length % 16 == 0);
}

}  // namespace

Evidence& Evidence::operator+=(const Evidence& other) {
  for (std::size_t i = 0; i < amounts_.size(); ++i) amounts_[i] += other.amounts_[i];
  return *this;
}

double Evidence::points() const {
  double sum = 0;
  for (std::size_t i = 0; i < amounts_.size(); ++i) sum += amounts_[i] * clue_points[i].points;
  return sum;
}

Side weigh_side(const Profile& profile, const Cuts& cuts, int named) {
  Side side = {cuts, profile.fit(cuts)};
  const Fit& fit = side.fit;
  Evidence& evidence = side.evidence;
  if (fit.used - fit.blank > 1) weigh_cuts(profile, side, evidence);
  weigh_layout(side, profile.length(), evidence);
  evidence.add(Clue::shorter_repeat, repeat_within(profile, cuts.cell + cuts.spacing));
  evidence.add(Clue::off_centre, std::sqrt(fit.off_centre));
  evidence.add(Clue::lopsided, std::sqrt(fit.lopsided));
  evidence.add(Clue::worst_split, fit.worst_split);
  evidence.add(Clue::parted, fit.parted);
  evidence.add(Clue::reach, fit.reach);
  evidence.add(Clue::blank_inside, std::sqrt(1.0 * fit.blank / cuts.count));
  evidence.add(Clue::blank_at_end, std::sqrt(1.0 * (cuts.count - fit.used) / cuts.count));
  evidence.add(Clue::named_side, cuts.cell == named);
  return side;
}

Evidence weigh_grid(const Side& across, const Side& down, const NameHints& hints) {
  const Cuts& x = across.cuts;
  const Cuts& y = down.cuts;
  Evidence evidence = across.evidence;
  evidence += down.evidence;
  const int cells = x.count * y.count;
  const double slimness = std::abs(std::log2(1.0 * x.cell / y.cell));
  const bool both_ways = x.count > 1 && y.count > 1;
  evidence.add(Clue::tiny_cells, cells > 1 && std::max(x.cell, y.cell) < 8);
  evidence.add(Clue::one_cell, cells == 1);
  evidence.add(Clue::both_ways, both_ways);
  evidence.add(Clue::square, cells > 1 && x.cell == y.cell);
  evidence.add(Clue::one_square, cells == 1 && x.cell == y.cell);
  evidence.add(Clue::slim, slimness);
  evidence.add(Clue::unequal_spacing, both_ways && x.spacing != y.spacing);
  evidence.add(Clue::unequal_margins, x.margin != y.margin);
  if (x.margin == y.margin && x.margin > 0 && may_want_padding(across) && may_want_padding(down)) {
    evidence.add(Clue::margin_as_spacing, (x.margin == x.spacing) + (y.margin == y.spacing));
  }
  evidence.add(Clue::named_cell, hints.pair == Size{x.cell, y.cell});
  evidence.add(Clue::named_counts,
               hints.pair == Size{x.count, y.count} || hints.pair == Size{y.count, x.count});
  evidence.add(Clue::named_count,
               hints.count == cells || hints.count == across.fit.used * down.fit.used);
  evidence.add(
      Clue::named_number,
      cells > 1 && std::any_of(hints.numbers.begin(), hints.numbers.end(),
                               [&](int number) { return number >= 8 && number == x.cell; }));
  return evidence;
}

Evidence weigh_no_grid(const Profile& across, const Profile& down) {
  const auto split = [](const Profile& whole) {
    return whole.fit({1, whole.length()}).worst_split;
  };
  Evidence evidence;
  // The things on a page have gaps between them.
  evidence.add(Clue::no_grid_or_gap, 1 - std::sqrt(std::max(split(across), split(down))));
  evidence.add(Clue::no_grid, 1);
  return evidence;
}

}  // namespace shmup::sprites
