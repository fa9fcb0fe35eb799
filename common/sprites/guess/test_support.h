// Seeded sheets of the kinds that artists publish, each with the grid that it was drawn on.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "common/math/random.h"
#include "common/math/world.h"
#include "common/sprites/guess/ink.h"
#include "common/sprites/pixels.h"

namespace shmup::testing {

enum class Subject { ship, turning_ship, walker, explosion, coin, twin_shot, assorted, tile };

struct MadeSheet {
  platform::Image image;
  std::string name;
  Subject subject = Subject::ship;
  sprites::Grid grid;
  int frames = 0;  // up to the last that is drawn; 0 for a jumble, which has no grid
};

// One animation. It is painted in a square from -1 to 1, which is then stretched over a cell.
class Figure {
 public:
  Figure(Subject subject, Random& random) : subject_(subject), seed_(random.next()) {
    for (double& width : widths_) width = random.real(0.25, 1);
    widths_[static_cast<std::size_t>(random.whole(2, 6))] = 1;
    widths_.front() = random.real(0.05, 0.4);
    for (std::uint32_t& colour : colours_) {
      colour = 0xFF202020 | static_cast<std::uint32_t>(random.next() & 0xDFDFDF);
    }
    sideways_ = random.whole(0, 1) == 1;
    soft_ = random.whole(0, 1) == 1;
  }

  // `t` runs from 0 to 1 through the animation.
  std::uint32_t at(double x, double y, double t) const {
    const double swing = std::sin(2 * pi * t);
    switch (subject_) {
      case Subject::turning_ship: {
        const double across = std::cos(2 * pi * t);
        return hull(1.15 * (x * across - y * swing), 1.15 * (x * swing + y * across), 0);
      }
      case Subject::walker:
        return walker(x, y, swing);
      case Subject::explosion:
        return explosion(x, y, t);
      case Subject::coin:
        return ball(x / std::max(0.2, std::abs(std::cos(pi * t))), y);
      case Subject::twin_shot:
        return ball((std::abs(x) - 0.6) / 0.3, y / (0.8 + 0.2 * swing));
      case Subject::tile:
        return colours_[std::max(std::abs(x), std::abs(y)) > 0.85 && soft_ ? 0
                        : noise(x, y, 4) < 0.3                             ? 1
                                                                           : 2];
      default:
        return sideways_ ? hull(y, -x, swing) : hull(x, y, swing);
    }
  }

 private:
  double noise(double x, double y, double grain) const {
    const auto place = [&](double value) {
      return static_cast<std::uint64_t>((value + 4) * grain);
    };
    return Random{seed_ + 977 * place(x) + 131071 * place(y)}.real(0, 1);
  }

  std::uint32_t ball(double x, double y) const {
    const double r2 = x * x + y * y;
    return r2 > 1 ? 0 : colours_[r2 > 0.7 ? 0 : x + y < -0.4 ? 1 : 2];
  }

  std::uint32_t hull(double x, double y, double swing) const {
    if (std::abs(y) >= 1) return 0;
    if (y > 0.75) return std::abs(x) < 0.2 && y < 0.93 + 0.1 * swing ? colours_[3] : 0;
    const double along = (y + 1) / 1.76 * 7;
    const auto step = static_cast<std::size_t>(along);
    const double edge = std::lerp(widths_[step], widths_[step + 1], along - std::floor(along));
    const double out = std::abs(x) / edge / (soft_ ? 0.9 + 0.12 * swing : 1.05);
    return out > 1 ? 0 : colours_[out > 0.8 ? 0 : noise(std::abs(x), y, 5) < 0.5 ? 1 : 2];
  }

  std::uint32_t walker(double x, double y, double swing) const {
    if (y > 0.4) {
      const double leg = std::abs(std::abs(x) - 0.15 - 0.9 * (y - 0.4) * std::abs(swing));
      return leg < 0.17 ? colours_[3] : 0;
    }
    y -= 0.06 * std::abs(swing);
    if (std::abs(y - 0.05) < 0.09 && x > 0 && x < 0.7 + 0.3 * swing) return colours_[0];
    const std::uint32_t head = ball(x / 0.5, (y + 0.65) / 0.35);
    return head != 0 ? head : ball(x / (0.3 + widths_[3] / 2), (y - 0.1) / 0.5);
  }

  // It grows, is hollowed out, and then fades or falls to sparks.
  std::uint32_t explosion(double x, double y, double t) const {
    const double r = std::sqrt(x * x + y * y) / (0.2 + 0.8 * std::sqrt(t));
    const double rough = noise(x, y, 7);
    if (r > 1 - 0.25 * rough || r < 1.5 * t - 0.85) return 0;
    const std::uint32_t colour = colours_[static_cast<std::size_t>(std::min(3.0, 2 * r + 2 * t))];
    if (!soft_) return noise(y, x, 9) < 1.7 * t - 0.9 ? 0 : colour;
    const double alpha = std::min(1.0, 3 * (1.1 - r)) * std::min(1.0, 2.2 - 2 * t);
    return (colour & 0xFFFFFF) | static_cast<std::uint32_t>(255 * alpha) << 24U;
  }

  Subject subject_;
  std::uint64_t seed_;
  std::array<double, 8> widths_{};
  std::array<std::uint32_t, 4> colours_{};
  bool sideways_;
  bool soft_;
};

class SheetMaker {
 public:
  explicit SheetMaker(std::uint64_t seed) : random_{Random{seed}.next()} {
    using enum Subject;
    made_.subject = one_of({ship, ship, ship, turning_ship, walker, walker, walker, explosion,
                            explosion, explosion, coin, twin_shot, assorted, assorted, tile});
    if (percent(10)) {
      paint_jumble();
    } else {
      lay_out();
      paint();
      choose_name();
    }
  }

  const MadeSheet& made() const { return made_; }

 private:
  template <class Value>
  Value one_of(std::initializer_list<Value> values) {
    return values.begin()[random_.next() % values.size()];
  }
  bool percent(int chance) { return random_.whole(1, 100) <= chance; }

  void lay_out() {
    sprites::Cuts& x = made_.grid.across;
    sprites::Cuts& y = made_.grid.down;
    x.cell = y.cell =
        percent(70) ? one_of({16, 16, 24, 32, 32, 32, 48, 64}) : random_.whole(12, 56);
    const bool round = made_.subject == Subject::turning_ship || made_.subject == Subject::tile;
    if (!round && percent(made_.subject == Subject::explosion ? 15 : 40)) {
      y.cell = std::max(10, static_cast<int>(x.cell * random_.real(0.55, 1.7)));
      if (x.cell % 8 == 0 && percent(60)) y.cell = (y.cell + 7) / 8 * 8;
    }
    const int shape = random_.whole(1, 100);
    if (shape <= 12) return;
    if (shape <= 62) {
      (shape <= 55 ? x : y).count = one_of({2, 3, 3, 4, 4, 4, 5, 6, 6, 7, 8, 8, 10, 12, 16});
    } else {
      x.count = random_.whole(2, 8);
      y.count = random_.whole(2, 5);
    }
    // A strip that was pasted together or rescaled need not divide evenly.
    if (y.count == 1 && x.count > 3 && percent(10)) x.spare = random_.whole(1, x.count - 1);
    if (x.spare > 0 || !percent(28)) return;
    ruled_ = percent(20);
    x.spacing = y.spacing = ruled_ ? one_of({1, 1, 2}) : one_of({0, 1, 1, 1, 2, 2, 4, 8});
    x.margin = y.margin = x.spacing == 0 ? one_of({1, 2, 4, 8}) : one_of({0, x.spacing});
  }

  void paint() {
    const sprites::Cuts& x = made_.grid.across;
    const sprites::Cuts& y = made_.grid.down;
    const auto length = [](const sprites::Cuts& cuts) {
      return cuts.start(cuts.count) - cuts.spacing + cuts.margin;
    };
    if (percent(22))
      backdrop_ = one_of({0xFFFF00FFU, 0xFFFF00FFU, 0xFF000000U, 0xFFFFFFFFU, 0xFF808000U});
    made_.image = sprites::blank_image(length(x), length(y));
    std::fill(made_.image.pixels.begin(), made_.image.pixels.end(),
              ruled_ ? 0xFF00FF00 : backdrop_);

    const bool both_ways = x.count > 1 && y.count > 1;
    const bool by_rows = both_ways && percent(made_.subject == Subject::explosion ? 20 : 60);
    const bool ragged = by_rows && x.count > 3 && percent(40);
    const int spare = both_ways && !by_rows && percent(50) ? random_.whole(1, x.count - 1) : 0;
    const bool varied = made_.subject == Subject::assorted || made_.subject == Subject::tile;
    const bool one_character = percent(60);
    fill_ = made_.subject == Subject::tile || percent(35) ? 1 : random_.real(0.45, 1);
    Figure figure(made_.subject, random_);
    int run = x.count * y.count - spare;
    for (int cell = 0; cell < x.count * y.count; ++cell) {
      const int step = by_rows ? cell % x.count : cell;
      if (by_rows && step == 0) run = ragged && cell > 0 ? random_.whole(2, x.count) : x.count;
      if (varied || (step == 0 && !one_character)) figure = Figure(made_.subject, random_);
      const double t = run == 1 ? 0.3 : (step + (by_rows ? 0.2 * (cell / x.count % 4) : 0)) / run;
      paint_cell(step < run ? &figure : nullptr,
                 {x.start(cell % x.count), y.start(cell / x.count), x.cell, y.cell}, t);
      if (step < run) made_.frames = cell + 1;
    }
  }

  // Rows of things of different sizes: a ship, its shots and an explosion on one page.
  void paint_jumble() {
    made_.name = "art";
    std::vector<int> sides = {one_of({32, 48, 64}), one_of({16, 16, 24})};
    if (percent(60)) sides.push_back(one_of({12, 16, 32, 40}));
    if (percent(50)) std::swap(sides[0], sides[1]);
    const int height = std::accumulate(sides.begin(), sides.end(), 0);
    made_.image = sprites::blank_image(one_of({128, 192, 200, 256}), percent(50) ? height : 128);
    const bool packed = percent(35);
    int top = 0;
    for (const int side : sides) {
      const Subject subject =
          one_of({Subject::ship, Subject::walker, Subject::explosion, Subject::coin});
      const Figure figure(subject, random_);
      const int end = percent(60) ? made_.image.width : random_.whole(2 * side, made_.image.width);
      fill_ = packed ? 0.95 : random_.real(0.7, 1);
      for (int left = 0, width = side; left + width <= end;) {
        paint_cell(&figure, {left, top, width, side}, 1.0 * left / end);
        left += std::exchange(width, packed ? random_.whole(side / 2, side * 3 / 2) : side);
      }
      top += side;
    }
  }

  void paint_cell(const Figure* figure, sprites::Area cell, double t) {
    const double fill = fill_ * (made_.subject == Subject::assorted ? random_.real(0.65, 1) : 1);
    const double low = made_.subject == Subject::walker ? 1 - fill : 0;
    for (int y = 0; y < cell.h; ++y) {
      for (int x = 0; x < cell.w; ++x) {
        const double u = ((2.0 * x + 1) / cell.w - 1) / fill;
        const double v = ((2.0 * y + 1) / cell.h - 1 - low) / fill;
        const bool inside = figure != nullptr && std::abs(u) < 1 && std::abs(v) < 1;
        sprites::pixel_at(made_.image, cell.x + x, cell.y + y) =
            sprites::laid_over(inside ? figure->at(u, v, t) : 0, backdrop_);
      }
    }
  }

  void choose_name() {
    const sprites::Cuts& x = made_.grid.across;
    const sprites::Cuts& y = made_.grid.down;
    const int form = random_.whole(1, 100);
    made_.name = form <= 12   ? fmt::format("art_{}x{}", x.cell, y.cell)
                 : form <= 20 ? fmt::format("art {}x{}", made_.image.width, made_.image.height)
                 : form <= 23 ? fmt::format("art_strip{}", made_.frames)
                 : form <= 40 ? fmt::format("art{:02}", random_.whole(1, 20))
                              : "art";
  }

  Random random_;
  MadeSheet made_;
  bool ruled_ = false;
  std::uint32_t backdrop_ = 0;
  double fill_ = 1;
};

// Whether the cuts play as the true ones do: at the same pitch, and with nothing of a drawing lost
// or shown twice. Blank padding may be counted as part of a cell, which no picture can settle.
inline bool plays_alike(const sprites::Cuts& cuts, const sprites::Cuts& truth) {
  if (cuts.count != truth.count) return false;
  for (int index = 0; index < cuts.count; ++index) {
    if (cuts.start(index) - truth.start(index) != cuts.start(0) - truth.start(0)) return false;
  }
  const int slack = std::max(truth.margin, truth.spacing);
  return std::abs(cuts.start(0) - truth.start(0)) <= slack &&
         std::abs(cuts.start(0) + cuts.cell - truth.start(0) - truth.cell) <= slack;
}

}  // namespace shmup::testing
