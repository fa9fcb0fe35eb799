// A fixed array of shots, whose slots are used over and over.
#include <cmath>

#include "chapters/03_charge_shot/logic.h"
#include "common/math/world.h"

namespace shmup::charge_shot {

// The lowest index whose flag is down.
int find_free_slot(std::span<const Shot> shots) {
  for (int i = 0; i < (int)shots.size(); ++i) {
    if (!shots[i].in_use) return i;
  }
  return no_slot;
}

// Returns the slot taken. With none free, the shot is dropped.
int fire(std::span<Shot> shots, const Shot& shot) {
  const int slot = find_free_slot(shots);
  if (slot == no_slot) return no_slot;
  shots[slot] = shot;
  shots[slot].in_use = true;
  return slot;
}

// Wholly off screen: even its tail has passed the right edge.
bool shot_gone(double shot_x, double half) {
  const double tail = shot_x - half;
  return tail >= world_width;
}

void move_shot(Shot& shot, double shot_speed) {
  if (!shot.in_use) return;
  shot.x += shot_speed;
  if (shot_gone(shot.x, shot_half)) shot.in_use = false;
}

int count_in_use(std::span<const Shot> shots) {
  int count = 0;
  for (const Shot& shot : shots) {
    if (shot.in_use) count += 1;
  }
  return count;
}

// How many rapid shots leave before the first frees its slot.
double slots_needed(double distance, double shot_speed,
                    int rapid_ticks) {
  const double flight = std::ceil(distance / shot_speed);
  return std::ceil(flight / rapid_ticks);
}

}  // namespace shmup::charge_shot
