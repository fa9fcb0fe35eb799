// The lesson's count of shots, read from the states before and after each tick.
#include "chapters/03_charge_shot/chapter.h"
#include "common/math/shapes.h"

namespace shmup::charge_shot {
namespace {

void tally_shots(Scene& scene, const State& before) {
  const State& state = scene.state;
  const Vec2 nose = {state.ship_x + ship_half, state.ship_y};
  Tally& tally = scene.tally;
  const int fired_before = tally.fired;
  for (std::size_t slot = 0; slot < state.shots.size(); ++slot) {
    const Shot& was = before.shots[slot];
    const Shot& shot = state.shots[slot];
    // A slot can be freed and taken again within one tick.
    const bool is_replaced =
        Vec2{shot.x, shot.y} == nose && shot.x != was.x + scene.settings.shot_speed;
    if (!shot.in_use || (was.in_use && !is_replaced)) continue;
    tally = {
        {state.ticks, static_cast<int>(slot), shot}, shot.power, tally.fired + 1, tally.dropped};
  }
  const course::RunningCode code = scene.code.unobserved();
  if (tally.fired > fired_before || !code.call<wants_shot>(state.charge, scene.settings)) return;
  const int power = code.call<meter_level>(before, scene.settings);
  tally.search = {state.ticks, no_slot, {true, nose.x, nose.y, power}};
  tally.dropped += 1;
}

}  // namespace

void restart(Scene& scene) {
  course::starts_with<start>(scene);
  scene.tally = {};
}

void tick(Scene& scene, Input input) {
  const State before = scene.state;
  course::ticks_with<update>(scene, input);
  tally_shots(scene, before);
}

}  // namespace shmup::charge_shot
