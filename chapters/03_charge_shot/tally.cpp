// The lesson's count of shots. The taught code keeps none, so a tick is played again and overheard.
#include <algorithm>

#include "chapters/03_charge_shot/chapter.h"

namespace shmup::charge_shot {
namespace {

// `now` is the state as `fire` is about to meet it.
void tally_shot(Scene& scene, const course::RunningCode& code, State now, int power) {
  const int size = scene.settings.pool_size;
  const Shot shot = {true, now.ship_x + ship_half, now.ship_y, power};
  const int slot =
      code.call<fire>(std::span(now.shots).first(static_cast<std::size_t>(size)), shot);
  Tally& tally = scene.tally;
  tally.search = {now.ticks, slot, shot, is_any_free_below(now, slot == no_slot ? size : slot)};
  if (slot == no_slot) {
    tally.dropped += 1;
  } else {
    tally.fired += 1;
    tally.last_level = nearest_element(scene.state.shots, slot).power;
  }
}

}  // namespace

bool is_any_free_below(const State& state, int slot) {
  const int count = std::clamp(slot, 0, static_cast<int>(state.shots.size()));
  return std::any_of(state.shots.begin(), state.shots.begin() + count,
                     [](const Shot& shot) { return !shot.in_use; });
}

void restart(Scene& scene) {
  course::starts_with<start>(scene);
  scene.tally = {};
}

void tick(Scene& scene, Input input) {
  State replayed = scene.state;
  const int faults_before = scene.code.faults();
  course::ticks_with<update>(scene, input);
  // A version's tick that faults leaves the state as it was, so it has fired nothing.
  if (scene.code.has_versions() && scene.code.faults() > faults_before) return;
  const course::RunningCode code = scene.code.unobserved();
  if (!code.has_edited<update>() && !wants_shot(scene.state.charge, scene.settings)) return;
  const int power = code.call<meter_level>(replayed, scene.settings);
  const auto listener = [&](const cpp::Heard&) { tally_shot(scene, code, replayed, power); };
  code.listening_to<fire>(listener).call<update>(replayed, scene.settings, input);
}

}  // namespace shmup::charge_shot
