// Turns a finger's drag into the four direction keys, since a recording holds only keys.
#pragma once

#include "common/math/shapes.h"
#include "common/sim/input.h"

namespace shmup::sim {

// How far a held key takes the ship in one tick.
struct Stride {
  double length = 4;
  bool longer_diagonals = false;  // two keys give the whole length on each axis
};

// Holds the keys until the ship has gone as far as the finger has.
class Steering {
 public:
  void drag(Vec2 by, Stride stride);
  void let_go() { owed_ = {}; }
  Input keys() const;
  // A tick has been played with `keys`.
  void ticked();

 private:
  Vec2 way() const;

  Vec2 owed_;
  Stride stride_;
};

}  // namespace shmup::sim
