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
  double missed_gap = 0;  // the most ink that a cut goes through when there is a gap close by
  double seam = 0;        // how much the colour changes there, beside the rest of the picture
  double off_centre = 0;  // in cells
  double wander = 0;      // how far the drawings stray from one place in their cells
  double lopsided = 0;    // 0 for a drawing that is its own mirror image
  double paired = 0;  // how much better the cells mirror each other in twos than between the twos
  double size_change = 0;  // from one drawing to the next, in cells
  double worst_split = 0;  // 1 if any cell has a clear gap between two equal things
  double parted = 0;  // 1 for a cell with a blank line between two bodies, not just between sparks
  double lesser_part = 0;  // the most ink, as a share, that a blank line sets apart in any cell
  double reach = 0;        // the share of a cell that the drawings span together
  bool tight = false;      // they reach both of its edges
};

class Profile {
 public:
  enum class Way { across, down };
  Profile(const Ink& ink, Area area, Way way);

  int length() const { return static_cast<int>(lines_.size()); }
  int zoom() const { return zoom_; }
  double ink() const { return ink_before_.back(); }
  bool blank(int from, int end) const {
    return mass(from, end) < 0.3 * (end - from) || from >= end;
  }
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
  double usual_change() const;
  double lopsidedness(int from, int end) const;
  double pairing(const Cuts& cuts, int used) const;
  double ink_saved_by_moving(int cut, int reach) const;
  Drawing drawing_in(int from, int cell) const;
  void take_samples(const Ink& ink, Area area, Way way, const std::vector<double>& crossing);

  int zoom_;
  std::vector<Line> lines_;
  std::vector<double> ink_before_;
  double usual_change_ = 0;
  double breadth_ = 0;                 // from the first ink to the last, along the lines
  std::vector<std::uint8_t> samples_;  // some pixels of each line, as ink and brightness in one
  mutable std::map<int, double> differences_;
};

}  // namespace shmup::sprites
