#include "common/sprites/guess/guess.h"

#include <algorithm>
#include <cmath>

#include "common/sprites/guess/clues.h"

namespace shmup::sprites {
namespace {

constexpr int smallest_guess = 4;
constexpr int widest_padding = 32;
constexpr int widest_odd_padding = 10;  // when the margin and the spacing differ
constexpr int largest_loose_cell = 512;
constexpr int most_uneven_cells = 64;
constexpr std::size_t sides_kept = 24;
constexpr double chance_to_be_sure = 0.93;
constexpr double harm_of_a_near_miss = 0.15;

bool padding_is_blank(const Profile& profile, const Cuts& cuts) {
  int from = 0;
  for (int index = 0; index < cuts.count; ++index) {
    if (!profile.blank(from, cuts.start(index))) return false;
    from = cuts.start(index) + cuts.cell;
  }
  return profile.blank(from, profile.length());
}

// Cells that fill the length between equal margins.
void add_padded(const Profile& profile, int margin, int spacing, int named,
                std::vector<Cuts>& all) {
  const int room = profile.length() - 2 * margin + spacing;
  for (int count = spacing > 0 ? 2 : 1; count * (smallest_guess + spacing) <= room; ++count) {
    if (room % count != 0) continue;
    const Cuts cuts = {count, room / count - spacing, margin, spacing};
    // Such padding is the same grid with smaller cells, so it needs a reason.
    const bool only_crops = spacing == 2 * margin && count > 1;
    const bool has_reason = cuts.cell == named || (margin <= 2 && cuts.cell % 8 == 0);
    if ((!only_crops || has_reason) && padding_is_blank(profile, cuts)) all.push_back(cuts);
  }
}

std::vector<Cuts> possible_cuts(const Profile& profile, int named) {
  const int length = profile.length();
  std::vector<Cuts> all = {{1, length}};
  for (int cell = smallest_guess; 2 * cell <= length; ++cell) {
    const Cuts cuts = {length / cell, cell};
    const bool loose = cell <= largest_loose_cell && profile.blank(cuts.count * cell, length);
    if (length % cell == 0 || loose || cell == named) all.push_back(cuts);
  }
  for (int count = 3; count <= std::min(most_uneven_cells, length / 8); ++count) {
    if (length % count != 0) all.push_back({count, length / count, 0, 0, length % count});
  }
  for (int margin = 0; margin <= widest_padding; ++margin) {
    for (int spacing = margin == 0 ? 1 : 0; spacing <= widest_padding; ++spacing) {
      const bool usual = margin == 0 || spacing == 0 || margin == spacing;
      if (usual || std::max(margin, spacing) <= widest_odd_padding) {
        add_padded(profile, margin, spacing, named, all);
      }
    }
  }
  return all;
}

// The likeliest, and the side left whole.
std::vector<Side> likely_sides(const Profile& profile, int named) {
  std::vector<Side> sides;
  std::vector<std::pair<double, std::size_t>> ranks;
  for (const Cuts& cuts : possible_cuts(profile, named)) {
    sides.push_back(weigh_side(profile, cuts, named));
    const bool plain = cuts.count * cuts.cell == profile.length();
    // The other side may still make a square of a plain cell.
    ranks.emplace_back(-sides.back().evidence.points() - (plain ? 4 : 0), ranks.size());
  }
  std::sort(ranks.begin() + 1, ranks.end());
  ranks.resize(std::min(ranks.size(), sides_kept));
  std::vector<Side> kept;
  kept.reserve(ranks.size());
  for (const auto& rank : ranks) kept.push_back(sides[rank.second]);
  return kept;
}

struct Reading {
  const Side* across;
  const Side* down;
  Evidence evidence;
};

std::vector<Reading> readings_of(const std::vector<Side>& across, const std::vector<Side>& down,
                                 const NameHints& hints) {
  std::vector<Reading> readings;
  for (const Side& x : across) {
    for (const Side& y : down) {
      const int cells = x.cuts.count * y.cuts.count;
      // A lone drawing keeps the space round it, and a strip has one margin or none beside it.
      const bool cropped =
          (x.cuts.count == 1 && x.cuts.margin > 0 && x.cuts.margin != y.cuts.margin) ||
          (y.cuts.count == 1 && y.cuts.margin > 0 && y.cuts.margin != x.cuts.margin) ||
          (cells == 1 && x.cuts.margin > 0);
      if (cropped || cells > static_cast<int>(most_frames)) continue;
      readings.push_back({&x, &y, weigh_grid(x, y, hints)});
    }
  }
  return readings;
}

// Whether two ways to cut a side put the same drawings in their cells, give or take the padding.
bool are_near(const Side& a, const Side& b) {
  const auto apart = [&](int index) {
    return std::abs(2 * (a.cuts.start(index) - b.cuts.start(index)) + a.cuts.cell - b.cuts.cell);
  };
  const int last = std::max(0, a.fit.used - 1);
  return a.fit.used == b.fit.used && std::max(apart(0), apart(last)) <= a.cuts.cell / 8;
}

double chance_of(const Reading& best, const std::vector<Reading>& readings) {
  const double top = best.evidence.points();
  // Padding round drawings that leave room in their cells can be read in several ways.
  const auto settled = [](const Side& side) {
    return side.cuts.margin + side.cuts.spacing == 0 || side.cuts.cell % 8 == 0;
  };
  const double near_harm = settled(*best.across) && settled(*best.down) ? harm_of_a_near_miss : 1;
  double rivals = std::exp(weigh_no_grid().points() - top);
  for (const Reading& other : readings) {
    if (&other == &best) continue;
    const bool near = are_near(*best.across, *other.across) && are_near(*best.down, *other.down);
    rivals += (near ? near_harm : 1) * std::exp(other.evidence.points() - top);
  }
  return 1 / (1 + rivals);
}

// The whole picture's outline can hide one row of larger or smaller drawings.
bool has_odd_band(const Ink& ink, const Side& side, const Cuts& bands, Profile::Way way) {
  for (int band = 0; bands.count > 1 && band < bands.count; ++band) {
    const Area area = way == Profile::Way::across
                          ? Area{0, bands.start(band), ink.image().width, bands.cell}
                          : Area{bands.start(band), 0, bands.cell, ink.image().height};
    const Fit fit = Profile(ink, area, way).fit(side.cuts);
    if (fit.worst_contact - side.fit.worst_contact > 0.7 && fit.seam <= 0) return true;
    if (fit.split - side.fit.split > 0.55) return true;
  }
  return false;
}

// With no gap anywhere, a picture may still be cells; and any wall can be cut in two.
bool rests_on_too_little(const Reading& reading, double inked_share) {
  const Side& x = *reading.across;
  const Side& y = *reading.down;
  const int cells = x.cuts.count * y.cuts.count;
  if (cells == 2) return std::max(x.fit.contact, y.fit.contact) > 0.9;
  const bool slim = std::max(x.cuts.cell, y.cuts.cell) >= 2 * std::min(x.cuts.cell, y.cuts.cell);
  return cells == 1 && (slim || inked_share > 0.95);
}

bool contradicts(const NameHints& hints, const Reading& reading) {
  const Cuts& x = reading.across->cuts;
  const Cuts& y = reading.down->cuts;
  const bool pair_fits = !hints.pair || hints.pair == Size{x.cell, y.cell} ||
                         hints.pair == Size{x.count, y.count} ||
                         hints.pair == Size{y.count, x.count};
  // The last row may be short.
  const int rows = reading.down->fit.used;
  const bool count_fits =
      !hints.count || (*hints.count > x.count * (rows - 1) && *hints.count <= x.count * y.count);
  return !pair_fits || !count_fits;
}

}  // namespace

Grid guess_grid(const Sheet& sheet, std::string_view stem) {
  const Ink ink(sheet);
  const Area whole = {0, 0, sheet.size().w, sheet.size().h};
  const NameHints hints = hints_in(stem, sheet.size());
  const Size named = hints.pair.value_or(Size{});
  const Profile across_profile(ink, whole, Profile::Way::across);
  const std::vector<Side> across = likely_sides(across_profile, named.w);
  const std::vector<Side> down = likely_sides({ink, whole, Profile::Way::down}, named.h);
  const std::vector<Reading> readings = readings_of(across, down, hints);
  const Reading& best = *std::max_element(
      readings.begin(), readings.end(),
      [](const Reading& a, const Reading& b) { return a.evidence.points() < b.evidence.points(); });
  const Cuts& x = best.across->cuts;
  const Cuts& y = best.down->cuts;
  const double inked_share = across_profile.ink() / whole.w / whole.h;
  return {x, y,
          chance_of(best, readings) >= chance_to_be_sure &&
              !rests_on_too_little(best, inked_share) && !contradicts(hints, best) &&
              !has_odd_band(ink, *best.across, y, Profile::Way::across) &&
              !has_odd_band(ink, *best.down, x, Profile::Way::down)};
}

}  // namespace shmup::sprites
