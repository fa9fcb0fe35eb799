// The part that each thing has played in a run: the ship, a shot, a victim or its debris.
#pragma once

#include <vector>

#include "common/workbook/build/things.h"

namespace shmup::workbook {

struct Role {
  bool ship = false;
  bool shot = false;
  bool helper = false;  // it keeps near the ship, and may fight too
  bool fired = false;   // it came out of a foe
  bool part = false;    // it appeared with a larger foe, and on it
  bool shot_down = false;
  bool debris = false;
  bool vanished = false;
  int volley = 1;
  bool leads_volley = true;  // it is the first of it

  bool is_foe() const { return !ship && !shot && !helper && !debris; }
};

struct Roles {
  std::vector<Role> of_things;
  std::vector<int> kill_ticks;
  std::vector<int> spent_ticks;  // at which a shot vanished, as it does at a hit that does not kill
};

Roles roles_in(const Sightings& seen);

}  // namespace shmup::workbook
