// The lesson's count of shots, read from the states before and after each tick.
#include <algorithm>

#include "chapters/03_charge_shot/chapter.h"

namespace shmup::charge_shot {
namespace {

bool is_same(const Shot& a, const Shot& b) {
  return a.in_use == b.in_use && a.x == b.x && a.y == b.y && a.power == b.power;
}

void tally_shots(Scene& scene, State before) {
  const State& state = scene.state;
  const course::RunningCode code = scene.code.unobserved();
  const bool has_tried = code.call<wants_shot>(state.charge, scene.settings);
  int found = no_slot;
  if (has_tried) {
    // The pool as the search met it: a slot can be freed and taken again within one tick.
    for (Shot& shot : before.shots) code.call<move_shot>(shot, scene.settings.shot_speed);
    found = code.call<find_free_slot>(
        std::span(before.shots).first(static_cast<std::size_t>(scene.settings.pool_size)));
  }
  Tally& tally = scene.tally;
  const int fired_before = tally.fired;
  for (std::size_t slot = 0; slot < state.shots.size(); ++slot) {
    const Shot& was = before.shots[slot];
    const Shot& shot = state.shots[slot];
    const bool is_replaced = static_cast<int>(slot) == found && !is_same(shot, was);
    if (!shot.in_use || (was.in_use && !is_replaced)) continue;
    tally.search = {state.ticks, static_cast<int>(slot), shot,
                    is_any_free(state, static_cast<int>(slot))};
    tally.last_level = shot.power;
    tally.fired += 1;
  }
  if (!has_tried || found != no_slot || tally.fired > fired_before) return;
  const int power = code.call<meter_level>(before, scene.settings);
  tally.search = {state.ticks,
                  no_slot,
                  {true, state.ship_x + ship_half, state.ship_y, power},
                  is_any_free(state, scene.settings.pool_size)};
  tally.dropped += 1;
}

}  // namespace

bool is_any_free(const State& state, int slot) {
  const int count = std::clamp(slot, 0, static_cast<int>(state.shots.size()));
  return std::any_of(state.shots.begin(), state.shots.begin() + count,
                     [](const Shot& shot) { return !shot.in_use; });
}

void restart(Scene& scene) {
  course::starts_with<start>(scene);
  scene.tally = {};
}

void tick(Scene& scene, Input input) {
  const State before = scene.state;
  course::ticks_with<update>(scene, input);
  // A version that faults leaves the state as it was.
  if (scene.state.ticks != before.ticks) tally_shots(scene, before);
}

}  // namespace shmup::charge_shot
