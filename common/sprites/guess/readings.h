// The ways in which a picture might be cut, each with its evidence.
#pragma once

#include <vector>

#include "common/sprites/guess/clues.h"

namespace shmup::sprites {

struct Reading {
  Side across;
  Side down;
  Evidence evidence;
};

// Never empty: one of them is the picture left whole.
std::vector<Reading> readings_of(const Profile& across, const Profile& down,
                                 const NameHints& hints);

}  // namespace shmup::sprites
