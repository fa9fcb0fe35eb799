// `shmuplab_fit_clues [LIST]` prints better rows for common/sprites/guess/clue_points.h.
//
// It is a logistic regression over made sheets, and over any real ones in LIST, whose lines are
// "CELL_WIDTH CELL_HEIGHT MARGIN SPACING FILE". A page with no grid has zeros, and a rescaled strip
// a fraction. It starts from the present points and is drawn back to them.
#include <fstream>
#include <iostream>

#include "common/sprites/guess/readings.h"
#include "common/sprites/guess/ruled.h"
#include "common/sprites/guess/test_support.h"

namespace shmup::sprites {
namespace {

constexpr std::uint64_t first_seed = 100'000;  // the test's are lower
constexpr std::uint64_t made_sheets = 3000;
constexpr double weight_of_a_real_sheet = 1;
constexpr double pull_to_present_points = 6;
constexpr std::size_t rivals_kept = 60;
constexpr int rounds = 250;

using Points = std::array<double, clue_points.size()>;

struct Example {
  std::vector<Evidence> readings;  // the true one first
  double weight;
};

// No `truth` means that there is no grid.
void add_example(const Sheet& sheet, std::string_view stem, const std::optional<Grid>& truth,
                 double weight, std::vector<Example>& examples) {
  if (ruled_grid(sheet.pages.front())) return;
  const Ink ink(sheet);
  const Area whole = {0, 0, sheet.size().w, sheet.size().h};
  const Profile across(ink, whole, Profile::Way::across);
  const Profile down(ink, whole, Profile::Way::down);
  const auto same = [](const Cuts& a, const Cuts& b) {
    return a.cell == b.cell && a.margin == b.margin && testing::plays_alike(a, b);
  };
  std::vector<Evidence> right;
  std::vector<Evidence> wrong;
  (truth ? wrong : right).push_back(weigh_no_grid(across, down));
  for (const Reading& reading : readings_of(across, down, hints_in(stem, sheet.size()))) {
    const bool is_right =
        truth && same(reading.across.cuts, truth->across) && same(reading.down.cuts, truth->down);
    (is_right ? right : wrong).push_back(reading.evidence);
  }
  if (right.empty()) return;
  std::sort(wrong.begin(), wrong.end(),
            [](const Evidence& a, const Evidence& b) { return a.points() > b.points(); });
  Example example = {{right.front()}, weight};
  std::copy_n(wrong.begin(), std::min(wrong.size(), rivals_kept),
              std::back_inserter(example.readings));
  examples.push_back(std::move(example));
}

// Of the logarithm of the true reading's chance.
void add_slope(const Example& example, const Points& points, Points& slope) {
  std::vector<double> odds;
  for (const Evidence& reading : example.readings) {
    double sum = 0;
    for (std::size_t clue = 0; clue < points.size(); ++clue)
      sum += points[clue] * reading.amount(clue);
    odds.push_back(std::exp(sum));
  }
  const double total = std::accumulate(odds.begin(), odds.end(), 0.0);
  for (std::size_t i = 0; i < odds.size(); ++i) {
    const double surprise = example.weight * ((i == 0 ? 1 : 0) - odds[i] / total);
    for (std::size_t clue = 0; clue < points.size(); ++clue)
      slope[clue] += surprise * example.readings[i].amount(clue);
  }
}

// By AdaGrad, as some clues are much rarer than others.
Points fitted(const std::vector<Example>& examples) {
  Points points{};
  Points squares{};
  for (std::size_t clue = 0; clue < points.size(); ++clue) points[clue] = clue_points[clue].points;
  for (int round = 0; round < rounds; ++round) {
    Points slope{};
    for (const Example& example : examples) add_slope(example, points, slope);
    for (std::size_t clue = 0; clue < points.size(); ++clue) {
      slope[clue] -= pull_to_present_points * (points[clue] - clue_points[clue].points);
      squares[clue] += slope[clue] * slope[clue];
      points[clue] += 0.5 * slope[clue] / std::sqrt(squares[clue] + 1);
    }
  }
  return points;
}

void print_fitted_points(std::istream& list) {
  std::vector<Example> examples;
  for (std::uint64_t seed = first_seed; seed < first_seed + made_sheets; ++seed) {
    const testing::MadeSheet made = testing::SheetMaker(seed).made();
    Sheet sheet = {.pages = {made.image}};
    sheet.backdrop = backdrop_of(sheet, {0, 0, made.image.width, made.image.height});
    add_example(sheet, made.name, made.frames > 0 ? std::optional(made.grid) : std::nullopt, 1,
                examples);
  }
  double width = 0;
  double height = 0;
  int margin = 0;
  int spacing = 0;
  const auto cuts = [&](int length, double side) {
    const auto cell = static_cast<int>(side);
    if (cell == side)
      return Cuts{(length - 2 * margin + spacing) / (cell + spacing), cell, margin, spacing};
    const auto count = static_cast<int>(std::lround(length / side));
    return Cuts{count, cell, 0, 0, length - count * cell};
  };
  for (std::string file;
       std::getline(list >> width >> height >> margin >> spacing >> std::ws, file);) {
    const Sheet sheet = read_sheet(file);
    std::optional<Grid> truth;
    if (width >= 1 && height >= 1)
      truth = {cuts(sheet.size().w, width), cuts(sheet.size().h, height)};
    add_example(sheet, std::filesystem::path(file).stem().string(), truth, weight_of_a_real_sheet,
                examples);
  }
  const Points points = fitted(examples);
  for (std::size_t clue = 0; clue < points.size(); ++clue) {
    fmt::print("    {{\"{}\", {:.1f}}},\n", clue_points[clue].name, points[clue]);
  }
}

}  // namespace
}  // namespace shmup::sprites

int main(int count, char** words) try {
  std::ifstream list;
  if (count > 1) list.open(words[1]);
  if (!list) throw std::runtime_error("The list cannot be read.");
  shmup::sprites::print_fitted_points(list);
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 2;
}
