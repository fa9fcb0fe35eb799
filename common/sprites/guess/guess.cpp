#include "common/sprites/guess/guess.h"

#include <algorithm>
#include <cmath>

#include "common/sprites/grid.h"
#include "common/sprites/guess/readings.h"
#include "common/sprites/guess/ruled.h"

namespace shmup::sprites {
namespace {

constexpr double chance_to_be_sure = 0.95;
constexpr double harm_of_a_near_miss = 0.15;

// Whether two ways to cut a side put the same drawings in their cells, give or take the padding.
bool are_near(const Side& a, const Side& b) {
  const auto apart = [&](int index) {
    return std::abs(2 * (a.cuts.start(index) - b.cuts.start(index)) + a.cuts.cell - b.cuts.cell);
  };
  const int last = std::max(0, a.fit.used - 1);
  // The same cell at another pitch would make the drawings creep.
  if (a.cuts.cell == b.cuts.cell && a.cuts.spacing != b.cuts.spacing && last > 0) return false;
  return a.fit.used == b.fit.used && std::max(apart(0), apart(last)) <= a.cuts.cell / 8;
}

double chance_of(const Reading& best, const std::vector<Reading>& readings,
                 const Evidence& no_grid) {
  const double top = best.evidence.points();
  // Padding round drawings that leave room in their cells can be read in several ways.
  const auto settled = [](const Side& side) {
    return side.cuts.margin + side.cuts.spacing == 0 || side.cuts.cell % 8 == 0;
  };
  const double near_harm = settled(best.across) && settled(best.down) ? harm_of_a_near_miss : 1;
  double rivals = std::exp(no_grid.points() - top);
  for (const Reading& other : readings) {
    if (&other == &best) continue;
    const bool near = are_near(best.across, other.across) && are_near(best.down, other.down);
    rivals += (near ? near_harm : 1) * std::exp(other.evidence.points() - top);
  }
  return 1 / (1 + rivals);
}

// The whole picture's outline can hide one row of larger or smaller drawings, or a hole.
bool has_odd_band(const Ink& ink, const Side& side, const Cuts& bands, Profile::Way way) {
  for (int band = 0; bands.count > 1 && band < bands.count; ++band) {
    const Area area = way == Profile::Way::across
                          ? Area{0, bands.start(band), ink.image().width, bands.cell}
                          : Area{bands.start(band), 0, bands.cell, ink.image().height};
    const Fit fit = Profile(ink, area, way).fit(side.cuts);
    if (fit.worst_contact - side.fit.worst_contact > 0.5 && fit.seam < 0.1) return true;
    if (fit.blank > side.fit.blank && way == Profile::Way::across) return true;
    if (side.cuts.count > 1 && fit.parted - side.fit.parted > 0.4) return true;
  }
  return false;
}

// With no gap anywhere, a picture may still be cells; any wall can be cut into tiles; and any
// drawing with two like halves into two cells.
bool rests_on_too_little(const Reading& reading, const NameHints& hints, double inked_share) {
  const Side& x = reading.across;
  const Side& y = reading.down;
  const int cells = x.cuts.count * y.cuts.count;
  const auto is_wall = [&](const Fit& fit) {
    return fit.contact > 0.8 && (cells == 2 || fit.seam < 0.1);
  };
  if (cells == 2 && !hints.pair && !hints.count) return true;
  if (cells > 1) return is_wall(x.fit) || is_wall(y.fit);
  const auto [breadth, length] = std::minmax(x.cuts.cell, y.cuts.cell);
  // A solid block may be cells on a ground of their own, whatever margin lies round it.
  return length == 2 * breadth || inked_share > 0.95 * x.fit.reach * y.fit.reach ||
         std::max(x.fit.worst_split, y.fit.worst_split) > 0.6;
}

// Narrow cells, if there are two or they mirror each other in twos, may be halves of a twin shot.
bool may_halve_drawings(const Side& side, const Cuts& other) {
  return (side.cuts.count == 2 || side.fit.paired > 0.3) && side.cuts.cell < 0.8 * other.cell;
}

// Pixels that are shared out or left over may really lie evenly between the cells.
bool may_hide_spacing(const Cuts& cuts, int length) {
  if (cuts.spare > 0) return cuts.count - cuts.spare <= 2;
  const int left_over = length - (cuts.start(cuts.count) - cuts.spacing + cuts.margin);
  return left_over > 0 && cuts.count > 1 && left_over % (cuts.count - 1) == 0;
}

// A blank line through a whole row of cells may lie between two rows. In one cell of a strip, it
// is more likely to lie between sparks. A long cell may be a row of drawings that touch.
bool may_join_drawings(const Side& side, const Cuts& other) {
  const bool whole = side.cuts.count == 1;
  return (side.fit.lesser_part > 0.05 && (whole || other.count > 1)) ||
         (whole && side.cuts.cell >= 3 * other.cell);
}

bool contradicts(const NameHints& hints, const Reading& reading) {
  const Cuts& x = reading.across.cuts;
  const Cuts& y = reading.down.cuts;
  const bool pair_fits = !hints.pair || hints.pair == Size{x.cell, y.cell} ||
                         hints.pair == Size{x.count, y.count} ||
                         hints.pair == Size{y.count, x.count};
  // The last row may be short.
  const int rows = reading.down.fit.used;
  const int fewest = rows == 1 ? reading.across.fit.used : x.count * (rows - 1) + 1;
  const bool count_fits =
      !hints.count || (*hints.count >= fewest && *hints.count <= x.count * y.count);
  return !pair_fits || !count_fits;
}

// Every way to cut the picture is weighed. The best is sure only if it far outweighs the rest.
Grid likeliest_grid(const Sheet& sheet, std::string_view stem) {
  const Ink ink(sheet);
  const Area whole = {0, 0, sheet.size().w, sheet.size().h};
  const NameHints hints = hints_in(stem, sheet.size());
  const Profile across(ink, whole, Profile::Way::across);
  const Profile down(ink, whole, Profile::Way::down);
  const std::vector<Reading> readings = readings_of(across, down, hints);
  const Reading& best = *std::max_element(
      readings.begin(), readings.end(),
      [](const Reading& a, const Reading& b) { return a.evidence.points() < b.evidence.points(); });
  const Cuts& x = best.across.cuts;
  const Cuts& y = best.down.cuts;
  const double inked_share = across.ink() / whole.w / whole.h;
  const auto side_is_doubtful = [&](const Side& side, const Cuts& other, Profile::Way way) {
    return may_halve_drawings(side, other) || may_join_drawings(side, other) ||
           has_odd_band(ink, side, other, way);
  };
  const bool doubtful =
      chance_of(best, readings, weigh_no_grid(across, down)) < chance_to_be_sure ||
      rests_on_too_little(best, hints, inked_share) || contradicts(hints, best) ||
      may_hide_spacing(x, whole.w) || may_hide_spacing(y, whole.h) ||
      side_is_doubtful(best.across, y, Profile::Way::across) ||
      side_is_doubtful(best.down, x, Profile::Way::down);
  Grid grid = {x, y, !doubtful};
  // Blank canvas to the right of several rows would play as gaps between them.
  if (best.down.fit.used > 1 && x.spare == 0) grid.across.count = std::max(1, best.across.fit.used);
  return grid;
}

// A last cell of one flat colour may be a plain tile, or only fill up the row.
bool is_flat(const platform::Image& image, const Frame& frame) {
  for (int y = frame.y; y < frame.y + frame.h; ++y) {
    for (int x = frame.x; x < frame.x + frame.w; ++x) {
      if (image.at(x, y) != image.at(frame.x, frame.y)) return false;
    }
  }
  return true;
}

}  // namespace

void cut_by_guess(Sheet& sheet, std::string_view stem) {
  if (const std::optional<Grid> ruled = ruled_grid(sheet.pages.front())) {
    sheet.grid = *ruled;
    sheet.backdrop = backdrop_of(
        sheet, {ruled->across.margin, ruled->down.margin, ruled->across.cell, ruled->down.cell});
  } else {
    sheet.grid = likeliest_grid(sheet, stem);
  }
  sheet.frames = cut_into_cells(sheet, sheet.grid);
  if (sheet.frames.size() > 1 && is_flat(sheet.pages.front(), sheet.frames.back()))
    sheet.grid.sure = false;
}

}  // namespace shmup::sprites
