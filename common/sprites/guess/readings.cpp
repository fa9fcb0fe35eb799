#include "common/sprites/guess/readings.h"

#include <algorithm>
#include <utility>

namespace shmup::sprites {
namespace {

constexpr int smallest_guess = 4;
constexpr int widest_padding = 32;
constexpr int widest_odd_padding = 10;  // when the margin and the spacing differ
constexpr int largest_loose_cell = 512;
constexpr int most_uneven_cells = 64;
constexpr std::size_t sides_kept = 24;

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
  // No cut goes through a pixel of enlarged art.
  std::erase_if(all, [&](const Cuts& cuts) {
    const auto is_whole = [&](int pixels) { return pixels % profile.zoom() == 0; };
    return cuts.spare > 0
               ? profile.zoom() > 1
               : !is_whole(cuts.cell) || !is_whole(cuts.margin) || !is_whole(cuts.spacing);
  });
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

}  // namespace

std::vector<Reading> readings_of(const Profile& across, const Profile& down,
                                 const NameHints& hints) {
  const Size named = hints.pair.value_or(Size{});
  const std::vector<Side> rows = likely_sides(down, named.h);
  std::vector<Reading> readings;
  for (const Side& x : likely_sides(across, named.w)) {
    for (const Side& y : rows) {
      const int cells = x.cuts.count * y.cuts.count;
      // A lone drawing keeps the space round it, and a strip has one margin or none beside it.
      const bool cropped =
          (x.cuts.count == 1 && x.cuts.margin > 0 && x.cuts.margin != y.cuts.margin) ||
          (y.cuts.count == 1 && y.cuts.margin > 0 && y.cuts.margin != x.cuts.margin) ||
          (cells == 1 && x.cuts.margin > 0);
      if (cropped || cells > static_cast<int>(most_frames)) continue;
      readings.push_back({x, y, weigh_grid(x, y, hints)});
    }
  }
  return readings;
}

}  // namespace shmup::sprites
