// How the ink lies along one side of a picture, and how well some cuts suit it.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "common/sprites/guess/ink.h"

namespace shmup::sprites {

// Each is a mean over the cells that have ink, or over the cuts between them, unless it says.
struct Fit {
  int used = 0;        // cells, up to the last that has ink
  int blank = 0;       // of those
  double contact = 0;  // the ink that a cut goes through, as a share of the thickest line
  double worst_contact = 0;
  double seam = 0;        // how much the colour changes there, beside the rest of the picture
  double off_centre = 0;  // in cells
  double wander = 0;      // how far the drawings stray from one place in their cells
  double split = 0;       // 1 for a cell with a clear gap between two equal things
  double worst_split = 0;
  double parted = 0;   // 1 for a cell with a blank line between two bodies, not just between sparks
  double reach = 0;    // the share of a cell that the drawings span together
  bool tight = false;  // they reach both of its edges
};

class Profile {
 public:
  enum class Way { across, down };
  Profile(const Ink& ink, Area area, Way way);

  int length() const { return static_cast<int>(lines_.size()); }
  double ink() const { return ink_before_.back(); }
  bool blank(int from, int end) const {
    return mass(from, end) < 0.3 * (end - from) || from >= end;
  }
  bool is_symmetrical() const;
  Fit fit(const Cuts& cuts) const;
  // How much the picture differs from itself moved by `shift`, from near 0 to about 1.
  double difference(int shift) const;

 private:
  struct Line {
    double ink = 0;      // in pixels
    double joins = 0;    // ink that touches the ink of the line before
    double changes = 0;  // joins at which the colour changes
  };
  struct Drawing;

  const Line& line(int at) const { return lines_[static_cast<std::size_t>(at)]; }
  double mass(int from, int end) const {
    return ink_before_[static_cast<std::size_t>(end)] - ink_before_[static_cast<std::size_t>(from)];
  }
  Drawing drawing_in(int from, int cell) const;
  void take_samples(const Ink& ink, Area area, Way way, const std::vector<double>& crossing);

  std::vector<Line> lines_;
  std::vector<double> ink_before_;
  double usual_change_ = 0;
  double breadth_ = 0;                 // from the first ink to the last, along the lines
  std::vector<std::uint8_t> samples_;  // some pixels of each line, as ink and brightness in one
  mutable std::map<int, double> differences_;
};

}  // namespace shmup::sprites
