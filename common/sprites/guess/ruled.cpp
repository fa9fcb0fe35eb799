#include "common/sprites/guess/ruled.h"

#include <algorithm>
#include <set>
#include <vector>

#include "common/sprites/pixels.h"

namespace shmup::sprites {
namespace {

constexpr int thickest_rule = 3;
constexpr int smallest_ruled_cell = 8;
constexpr std::size_t most_rule_colours = 8;

// For each column or row, its one opaque colour, or 0.
using Flats = std::vector<std::uint32_t>;

std::pair<Flats, Flats> flat_lines(const platform::Image& image) {
  Flats columns(row_of(image, 0), row_of(image, 0) + image.width);
  Flats rows;
  for (int y = 0; y < image.height; ++y) {
    const std::uint32_t* row = row_of(image, y);
    std::uint32_t flat = row[0];
    for (std::size_t x = 0; x < columns.size(); ++x) {
      if (row[x] != columns[x]) columns[x] = 0;
      if (row[x] != flat) flat = 0;
    }
    rows.push_back(flat);
  }
  return {columns, rows};
}

std::optional<Cuts> cuts_between_rules(const Flats& lines, std::uint32_t colour) {
  const auto length = static_cast<int>(lines.size());
  const auto is_rule = [&](int at) { return lines[static_cast<std::size_t>(at)] == colour; };
  const auto run = [&](int from, bool rule) {
    int end = from;
    while (end < length && is_rule(end) == rule) ++end;
    return end - from;
  };
  Cuts cuts = {.margin = run(0, true)};
  cuts.cell = run(cuts.margin, false);
  if (cuts.margin > thickest_rule || cuts.cell < smallest_ruled_cell) return std::nullopt;
  for (int at = cuts.margin + cuts.cell;; ++cuts.count) {
    const int rule = run(at, true);
    if (rule > thickest_rule) return std::nullopt;
    if (at + rule == length) return cuts;
    if (cuts.count == 1) cuts.spacing = rule;
    if (rule != cuts.spacing || run(at + rule, false) != cuts.cell) return std::nullopt;
    at += rule + cuts.cell;
  }
}

// Lines of a backdrop, or of the drawings' own colour, also fill much of the cells.
bool fills_cells(const platform::Image& image, const Grid& grid, std::uint32_t colour) {
  const long long inside =
      1LL * grid.across.count * grid.across.cell * grid.down.count * grid.down.cell;
  const long long on_rules = std::ssize(image.pixels) - inside;
  return std::count(image.pixels.begin(), image.pixels.end(), colour) - on_rules > inside / 12;
}

}  // namespace

std::optional<Grid> ruled_grid(const platform::Image& image) {
  const auto [columns, rows] = flat_lines(image);
  std::set<std::uint32_t> colours(columns.begin(), columns.end());
  colours.insert(rows.begin(), rows.end());
  std::erase_if(colours, [](std::uint32_t colour) { return !is_solid(colour); });
  if (colours.size() > most_rule_colours) return std::nullopt;
  for (const std::uint32_t colour : colours) {
    const std::optional<Cuts> across = cuts_between_rules(columns, colour);
    const std::optional<Cuts> down = cuts_between_rules(rows, colour);
    if (!across || !down) continue;
    const auto cells =
        static_cast<std::size_t>(across->count) * static_cast<std::size_t>(down->count);
    // One line alone may be a drawing's mast.
    const Grid grid = {*across, *down, cells > 2 || across->margin > 0};
    if (cells > 1 && cells <= most_frames && !fills_cells(image, grid, colour)) return grid;
  }
  return std::nullopt;
}

}  // namespace shmup::sprites
