#include <vector>

#include "chapters/03_charge_shot/logic.h"

namespace charge_shot {

int find_free_slot(std::span<const Shot> shots) {
  std::vector<my_find_free_slot::Shot> copies(shots.size());
  for (std::size_t i = 0; i < shots.size(); ++i) {
    copies[i].in_use = shots[i].in_use;
    copies[i].x = shots[i].x;
    copies[i].y = shots[i].y;
  }
  return my_find_free_slot::find_free_slot(copies);
}

}  // namespace charge_shot
