#include "common/sprites/grid.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "common/sprites/formats/bytes.h"
#include "common/sprites/pixels.h"

namespace shmup::sprites {
namespace {

constexpr int smallest_guess = 4;
constexpr int jpeg_noise = 40;

bool is_ink(const Sheet& sheet, std::uint32_t pixel) {
  if (!sheet.backdrop) return pixel >> 24U >= 16;
  return colour_distance(colour_of(pixel), *sheet.backdrop) >
         (sheet.format == Format::jpeg ? jpeg_noise : 0);
}

// What each column, or each row, holds.
struct Line {
  int ink = 0;
  int joins = 0;    // places where its ink touches the ink of the line before
  int changes = 0;  // places where the colour differs sharply from the line before
};

class Profile {
 public:
  Profile(std::vector<Line> lines, int breadth) : lines_(std::move(lines)), breadth_(breadth) {
    for (const Line& line : lines_) {
      fullest_ = std::max(fullest_, line.ink);
      mean_changes_ += static_cast<double>(line.changes) / length();
    }
  }

  // Whether cells of this size each hold a drawing, with a gap or a seam between neighbours.
  // `contact` is the share of a full line along which drawings may touch.
  bool divides(int cell, double contact) const {
    if (cell == length()) return true;
    if (cell < smallest_guess || length() % cell != 0) return false;
    for (int from = 0; from < length(); from += cell) {
      const Line& edge = line(from);
      const bool seam = edge.changes >= 0.75 * breadth_ && edge.changes > 3 * mean_changes_;
      if (!seam && edge.joins > contact * fullest_) return false;
    }
    // A strip may end in a few spare cells.
    const int used = (inked(0, length()).second + cell - 1) / cell * cell;
    for (int from = 0; from < used; from += cell) {
      if (inked(from, cell).second == 0) return false;
    }
    return used > cell && 2 * used > length();
  }

  // Whether the drawings sit in the middle of their cells, unlike two halves of one drawing.
  bool centres(int cell) const {
    for (int from = 0; cell < length() && from < length(); from += cell) {
      const auto [first, end] = inked(from, cell);
      if (end > 0 && std::abs(first + end - cell) > 0.25 * cell) return false;
    }
    return true;
  }

  // The smallest cell with clear gaps that passes `accept`.
  template <class Accept>
  int finest(Accept accept) const {
    int cell = 1;
    while (cell < length() && !(divides(cell, 0) && accept(cell))) ++cell;
    return cell;
  }

 private:
  int length() const { return static_cast<int>(lines_.size()); }
  const Line& line(int index) const { return lines_[static_cast<std::size_t>(index)]; }

  // Where the ink starts and ends within a cell; both 0 when there is none.
  std::pair<int, int> inked(int from, int cell) const {
    int first = 0;
    int end = cell;
    while (end > 0 && line(from + end - 1).ink == 0) --end;
    while (first < end && line(from + first).ink == 0) ++first;
    return {first, end};
  }

  std::vector<Line> lines_;
  int breadth_;
  int fullest_ = 0;
  double mean_changes_ = 0;
};

std::pair<Profile, Profile> profiles_of(const Sheet& sheet) {
  const platform::Image& image = sheet.pages.front();
  std::vector<Line> columns(static_cast<std::size_t>(image.width));
  std::vector<Line> rows(static_cast<std::size_t>(image.height));
  const auto compare = [&](Line& line, std::uint32_t pixel, std::uint32_t before) {
    if (!is_ink(sheet, before)) return;
    line.joins += 1;
    line.changes += colour_distance(pixel, before) > 8 ? 1 : 0;
  };
  const std::uint32_t* pixel = image.pixels.data();
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < columns.size(); ++x, ++pixel) {
      if (!is_ink(sheet, *pixel)) continue;
      columns[x].ink += 1;
      rows[y].ink += 1;
      if (x > 0) compare(columns[x], *pixel, *(pixel - 1));
      if (y > 0) compare(rows[y], *pixel, *(pixel - image.width));
    }
  }
  return {Profile(std::move(columns), image.height), Profile(std::move(rows), image.width)};
}

std::uint64_t count_cells(Size picture, Size cell) {
  return area_of({picture.w / cell.w, picture.h / cell.h});
}

bool is_blank(const Sheet& sheet, const Frame& frame) {
  for (int y = frame.y; y < frame.y + frame.h; ++y) {
    for (int x = frame.x; x < frame.x + frame.w; ++x) {
      if (is_ink(sheet, sheet.pages.front().at(x, y))) return false;
    }
  }
  return true;
}

}  // namespace

Size guess_cell(const Sheet& sheet) {
  const Size picture = sheet.size();
  const std::pair<Profile, Profile> profiles = profiles_of(sheet);
  const Profile& across = profiles.first;
  const Profile& down = profiles.second;
  const auto allowed = [&](Size cell) { return count_cells(picture, cell) <= most_frames; };

  // Squares are the usual case, so they need the least evidence.
  const int largest = std::gcd(picture.w, picture.h);
  const bool is_strip = picture.w != picture.h && largest == std::min(picture.w, picture.h);
  std::optional<Size> square;
  for (int side = smallest_guess; side <= largest && !square; ++side) {
    const Size cell = {side, side};
    if (cell == picture || !allowed(cell)) continue;
    // A thin drawing crosses a fine mesh at few points, as drawings that just touch do.
    const double contact = side >= 16 ? 0.25 : 0;
    if (across.divides(side, contact) && down.divides(side, contact)) square = cell;
  }

  const Size centred = {across.finest([&](int cell) { return across.centres(cell); }),
                        down.finest([&](int cell) { return down.centres(cell); })};
  const bool slim = std::max(centred.w, centred.h) > 3 * std::min(centred.w, centred.h);
  if (square && (slim || !allowed(centred) || area_of(centred) >= area_of(*square))) return *square;
  if (centred != picture && !slim && allowed(centred)) return centred;

  const auto any = [](int) { return true; };
  const Size gapped = {across.finest(any), down.finest(any)};
  if (count_cells(picture, gapped) > 2 && allowed(gapped)) return gapped;
  return is_strip && largest >= smallest_guess ? Size{largest, largest} : picture;
}

std::vector<Frame> cut_into_cells(const Sheet& sheet, Size cell) {
  const Size picture = sheet.size();
  check_frame_count(count_cells(picture, cell));
  std::vector<Frame> frames;
  for (int y = 0; y + cell.h <= picture.h; y += cell.h) {
    for (int x = 0; x + cell.w <= picture.w; x += cell.w) {
      frames.push_back({.x = x, .y = y, .w = cell.w, .h = cell.h, .source = cell});
    }
  }
  const auto last_drawn = std::find_if(frames.rbegin(), frames.rend(),
                                       [&](const Frame& frame) { return !is_blank(sheet, frame); });
  if (last_drawn != frames.rend()) frames.erase(last_drawn.base(), frames.end());
  return frames;
}

}  // namespace shmup::sprites
