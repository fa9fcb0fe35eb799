#include "common/sprites/guess/profile.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace shmup::sprites {
namespace {

constexpr std::size_t samples_a_line = 48;
constexpr std::size_t most_pixels_looked_at = std::size_t{2} << 20U;
constexpr int most_lines_compared = 1024;
constexpr int sharp_change = 32;
constexpr std::size_t fewest_lines_of_art = 8;  // fewer changes are the edges of plain tiles

double spread_of(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  double sum = 0;
  for (const double value : values) sum += std::abs(value - values[values.size() / 2]);
  return sum / static_cast<double>(values.size());
}

}  // namespace

// The ink in one cell. Places are counted from the cell's start.
struct Profile::Drawing {
  double mass = 0;
  double thickest = 0;
  int first = 0;
  int end = 0;
  double centroid = 0;
  double split = 0;
  double lesser_part = 0;
  bool parted = false;

  int size() const { return end - first; }
};

Profile::Profile(const Ink& ink, Area area, Way way) : zoom_(ink.zoom()) {
  const bool across = way == Way::across;
  std::vector<std::array<int, 3>> sums(static_cast<std::size_t>(across ? area.w : area.h));
  std::vector<double> crossing(static_cast<std::size_t>(across ? area.h : area.w));
  const std::ptrdiff_t stride = across ? 1 : ink.image().width;
  const std::ptrdiff_t sideways = across ? ink.image().width : 1;
  // Of a huge picture, only some of each line's pixels are looked at. An odd step suits any cell.
  const auto step = static_cast<int>(std::min(ink.image().pixels.size() / most_pixels_looked_at,
                                              crossing.size() / 32)) |
                    1;
  for (int y = 0; y < area.h; y += across ? step : 1) {
    for (int x = 0; x < area.w; x += across ? 1 : step) {
      const std::uint32_t* pixel = row_of(ink.image(), area.y + y) + area.x + x;
      const int strength = ink.of(*pixel);
      if (strength == 0) continue;
      const auto at = static_cast<std::size_t>(across ? x : y);
      sums[at][0] += strength;
      const auto other = static_cast<std::size_t>(across ? y : x);
      crossing[other] += strength;
      if (at == 0) continue;
      const std::uint32_t before = *(pixel - stride);
      int join = std::min(strength, ink.of(before));
      sums[at][2] += join * std::min(colour_distance(*pixel, before), sharp_change);
      // Dithering holds together by its corners.
      if (join == 0 && other > 0 && other + 1 < crossing.size()) {
        const std::uint32_t* beside = pixel - stride;
        join = std::min({strength, ink.of(*(beside - sideways)), ink.of(*(beside + sideways))});
      }
      sums[at][1] += join;
    }
  }
  const double unit = step / 255.0;
  ink_before_ = {0};
  for (const std::array<int, 3>& sum : sums) {
    lines_.push_back({sum[0] * unit, sum[1] * unit, sum[2] * unit / sharp_change});
    ink_before_.push_back(ink_before_.back() + lines_.back().ink);
  }
  usual_change_ = usual_change();
  const auto inked = [](double sum) { return sum > 0; };
  breadth_ = static_cast<double>(std::find_if(crossing.rbegin(), crossing.rend(), inked).base() -
                                 std::find_if(crossing.begin(), crossing.end(), inked));
  take_samples(ink, area, way, crossing);
}

// Enlarged art repeats its lines. If those counted, the edge of each big pixel would be a seam.
double Profile::usual_change() const {
  const auto mean_of = [](const std::vector<Line>& lines) {
    double changes = 0;
    double joins = 1;
    for (const Line& each : lines) {
      changes += each.changes;
      joins += each.joins;
    }
    return changes / joins;
  };
  const double overall = mean_of(lines_);
  std::vector<Line> changing = lines_;
  std::erase_if(changing,
                [&](const Line& each) { return 8 * each.changes <= overall * each.joins; });
  return changing.size() < fewest_lines_of_art ? overall : mean_of(changing);
}

// The samples are spread evenly over the ink, as even steps could all fall between the drawings.
void Profile::take_samples(const Ink& ink, Area area, Way way,
                           const std::vector<double>& crossing) {
  std::vector<double> running(crossing.size());
  std::partial_sum(crossing.begin(), crossing.end(), running.begin());
  samples_.resize(lines_.size() * samples_a_line);
  for (std::size_t sample = 0; sample < samples_a_line; ++sample) {
    const double share = (static_cast<double>(sample) + 0.5) / samples_a_line;
    const auto other = static_cast<int>(
        std::lower_bound(running.begin(), running.end(), share * running.back()) - running.begin());
    for (int at = 0; at < length(); ++at) {
      const std::uint32_t pixel = way == Way::across ? ink.image().at(area.x + at, area.y + other)
                                                     : ink.image().at(area.x + other, area.y + at);
      const auto light =
          static_cast<int>((pixel & 0xFFU) + (pixel >> 8U & 0xFFU) + (pixel >> 16U & 0xFFU));
      samples_[static_cast<std::size_t>(at) * samples_a_line + sample] =
          static_cast<std::uint8_t>(ink.of(pixel) * (128 + light / 6) / 255);
    }
  }
}

// From 0, where the ink is its own mirror image, to 1.
double Profile::lopsidedness(int from, int end) const {
  double apart = 0;
  for (int a = from, b = end - 1; a < b; ++a, --b) apart += std::abs(line(a).ink - line(b).ink);
  return apart / (mass(from, end) + 1);
}

double Profile::pairing(const Cuts& cuts, int used) const {
  if (used < 4 || used % 2 != 0) return 0;
  const auto mean_from = [&](int first) {
    double sum = 0;
    for (int index = first; index + 1 < used; index += 2)
      sum += lopsidedness(cuts.start(index), cuts.start(index + 1) + cuts.cell);
    const int pairs = used / 2 - first;
    return 0.01 + sum / pairs;
  };
  return std::clamp(std::log(mean_from(1) / mean_from(0)), 0.0, 2.0);
}

// Only a far thinner place counts, as drawings that touch are thin for some way round the cut.
double Profile::ink_saved_by_moving(int cut, int reach) const {
  double thinnest = line(cut).joins;
  for (int at = cut - reach; at <= cut + reach; ++at) thinnest = std::min(thinnest, line(at).joins);
  return std::max(0.0, line(cut).joins - 4 * thinnest);
}

double Profile::difference(int shift) const {
  const auto [known, is_new] = differences_.try_emplace(shift, 1);
  if (!is_new || shift >= length()) return known->second;
  long long apart = 1;
  long long together = 1;
  const int step = (length() - shift) / most_lines_compared * 2 + 1;
  for (int at = 0; at + shift < length(); at += step) {
    const std::uint8_t* a = &samples_[static_cast<std::size_t>(at) * samples_a_line];
    const std::uint8_t* b = a + static_cast<std::size_t>(shift) * samples_a_line;
    for (std::size_t i = 0; i < samples_a_line; ++i) {
      apart += std::abs(a[i] - b[i]);
      together += a[i] + b[i];
    }
  }
  // The floor keeps two near-perfect repeats from being told apart by their noise.
  return known->second = 0.02 + static_cast<double>(apart) / static_cast<double>(together);
}

Profile::Drawing Profile::drawing_in(int from, int cell) const {
  Drawing drawing = {.mass = mass(from, from + cell), .end = cell};
  if (drawing.mass == 0) return drawing;
  for (int at = 0; at < cell; ++at) {
    drawing.thickest = std::max(drawing.thickest, line(from + at).ink);
    drawing.centroid += (at + 0.5) * line(from + at).ink / drawing.mass;
  }
  const double faint = std::min(0.3, drawing.thickest / 2);
  while (line(from + drawing.first).ink < faint) ++drawing.first;
  while (line(from + drawing.end - 1).ink < faint) --drawing.end;
  for (int at = drawing.first + 1; at < drawing.end; ++at) {
    const double before = mass(from, from + at) / drawing.mass;
    const double sides = std::min(1.0, 3 * std::min(before, 1 - before));
    const double gap = std::max(0.0, 1 - 5 * line(from + at).joins / drawing.thickest);
    drawing.split = std::max(drawing.split, sides * gap * gap);
    if (line(from + at).joins == 0)
      drawing.lesser_part = std::max(drawing.lesser_part, std::min(before, 1 - before));
  }
  drawing.parted = drawing.lesser_part > 0.2 && drawing.thickest > 0.6 * breadth_;
  return drawing;
}

Fit Profile::fit(const Cuts& cuts) const {
  Fit fit;
  std::array<std::vector<double>, 4> anchors;
  Drawing before;
  int first = cuts.cell;
  int end = 0;
  int neighbours = 0;
  for (int index = 0; index < cuts.count; ++index) {
    const int from = cuts.start(index);
    const Drawing drawing = drawing_in(from, cuts.cell);
    if (drawing.mass > 0) {
      fit.used = index + 1;
      const double middle = (drawing.first + drawing.end) / 2.0;
      anchors[0].push_back(middle);
      anchors[1].push_back(drawing.centroid);
      anchors[2].push_back(drawing.first);
      anchors[3].push_back(drawing.end);
      fit.off_centre += std::abs(middle / cuts.cell - 0.5);
      fit.lopsided += lopsidedness(from, from + cuts.cell);
      fit.parted += drawing.parted ? 1 : 0;
      fit.worst_split = std::max(fit.worst_split, drawing.split);
      fit.lesser_part = std::max(fit.lesser_part, drawing.lesser_part);
      first = std::min(first, drawing.first);
      end = std::max(end, drawing.end);
    }
    if (drawing.mass > 0 && before.mass > 0) {
      const Line& cut = line(from);
      const double contact = std::min(1.0, cut.joins / std::min(drawing.thickest, before.thickest));
      const double seam = contact * (cut.changes / (cut.joins + 1) - usual_change_);
      fit.missed_gap = std::max(fit.missed_gap, ink_saved_by_moving(from, cuts.cell / 6) /
                                                    std::max(drawing.thickest, before.thickest));
      fit.size_change += 1.0 * std::abs(drawing.size() - before.size()) / cuts.cell;
      ++neighbours;
      fit.contact += contact;
      fit.worst_contact = std::max(fit.worst_contact, contact);
      fit.seam += seam;
    }
    before = drawing;
  }
  const auto inked = static_cast<int>(anchors[0].size());
  if (inked == 0) return fit;
  fit.blank = fit.used - inked;
  for (double* sum : {&fit.off_centre, &fit.lopsided, &fit.parted}) *sum /= inked;
  for (double* sum : {&fit.contact, &fit.seam, &fit.size_change}) {
    *sum /= std::max(neighbours, 1);
  }
  fit.paired = pairing(cuts, fit.used);
  // A drawing may grow from its middle, or stand on one edge. One that is cut says nothing by that.
  fit.wander = std::min(spread_of(anchors[0]), spread_of(anchors[1]));
  if (fit.worst_contact < 0.02)
    fit.wander = std::min({fit.wander, spread_of(anchors[2]), spread_of(anchors[3])});
  fit.wander /= cuts.cell;
  fit.reach = 1.0 * (end - first) / cuts.cell;
  fit.tight = first == 0 && end == cuts.cell;
  return fit;
}

}  // namespace shmup::sprites
