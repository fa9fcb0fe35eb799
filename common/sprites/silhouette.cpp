#include "common/sprites/silhouette.h"

#include <algorithm>
#include <cmath>

#include "common/math/random.h"
#include "common/sprites/pixels.h"

namespace shmup::sprites {
namespace {

double shared_length(double from_a, double to_a, double from_b, double to_b) {
  return std::max(0.0, std::min(to_a, to_b) - std::max(from_a, from_b));
}

double apart(Vec2 a, Vec2 b) {
  return std::hypot(a.x - b.x, a.y - b.y);
}

Vec2 circumcentre(Vec2 a, Vec2 b, Vec2 c) {
  const Vec2 u = b - a;
  const Vec2 v = c - a;
  const double uu = u.x * u.x + u.y * u.y;
  const double vv = v.x * v.x + v.y * v.y;
  return a + Vec2{v.y * uu - u.y * vv, u.x * vv - v.x * uu} / (2 * (u.x * v.y - u.y * v.x));
}

}  // namespace

Silhouette::Silhouette(const platform::Image& strip) : cell_size_(strip.height) {
  const auto covered = [&](int x, int y) {
    for (; x < strip.width; x += cell_size_) {
      if (is_solid(strip.at(x, y))) return true;
    }
    return false;
  };
  std::vector<Vec2> corners;
  for (int y = 0; y < cell_size_; ++y) {
    const std::size_t first = runs_.size();
    for (int x = 0; x < cell_size_; ++x) {
      if (!covered(x, y)) continue;
      if (runs_.size() == first || runs_.back().right() < x) {
        runs_.push_back({1.0 * x, 1.0 * y, 0, 1});
      }
      runs_.back().w += 1;
      area_ += 1;
    }
    if (runs_.size() == first) continue;
    for (const double x : {runs_[first].x, runs_.back().right()}) {
      corners.insert(corners.end(), {{x, 1.0 * y}, {x, y + 1.0}});
    }
  }
  if (corners.empty()) return;
  const auto [left, right] =
      std::minmax_element(corners.begin(), corners.end(), [](Vec2 a, Vec2 b) { return a.x < b.x; });
  box_ = Rect::between({left->x, runs_.front().y}, {right->x, runs_.back().bottom()});
  fit_circle(std::move(corners));
}

// A point outside the circle so far must lie on the rim of the next one. Taking the points in
// shuffled order makes that rare, and the search linear.
void Silhouette::fit_circle(std::vector<Vec2> points) {
  Random random{1};
  for (std::size_t i = 1; i < points.size(); ++i) {
    std::swap(points[i], points[static_cast<std::size_t>(random.next() % (i + 1))]);
  }
  const auto holds = [&](std::size_t i) { return apart(points[i], centre_) <= radius_ + 1e-7; };
  const auto move_to = [&](Vec2 centre, Vec2 rim) {
    centre_ = centre;
    radius_ = apart(centre, rim);
  };
  move_to(points[0], points[0]);
  for (std::size_t i = 1; i < points.size(); ++i) {
    if (holds(i)) continue;
    move_to(points[i], points[i]);
    for (std::size_t j = 0; j < i; ++j) {
      if (holds(j)) continue;
      move_to((points[i] + points[j]) / 2, points[i]);
      for (std::size_t k = 0; k < j; ++k) {
        if (!holds(k)) move_to(circumcentre(points[i], points[j], points[k]), points[i]);
      }
    }
  }
}

double Silhouette::area_inside(Rect box) const {
  double inside = 0;
  for (const Rect run : runs_) {
    inside += shared_length(run.x, run.right(), box.x, box.right()) *
              shared_length(run.y, run.bottom(), box.y, box.bottom());
  }
  return inside;
}

double Silhouette::area_inside(Vec2 centre, double radius) const {
  constexpr int slices = 16;
  double inside = 0;
  for (const Rect run : runs_) {
    for (int slice = 0; slice < slices; ++slice) {
      const double dy = run.y + (slice + 0.5) / slices - centre.y;
      const double half = std::sqrt(std::max(0.0, radius * radius - dy * dy));
      inside += shared_length(run.x, run.right(), centre.x - half, centre.x + half) / slices;
    }
  }
  return inside;
}

}  // namespace shmup::sprites
