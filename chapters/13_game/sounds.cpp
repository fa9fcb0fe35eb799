// What the last tick sounds like, read from the states before and after it.
#include "chapters/13_game/chapter.h"

namespace shmup::game {
namespace {

using sound::Effect;

// More bullets at once than any fan has.
constexpr int bullets_of_a_ring = 10;

void hear_ship(const Scene& scene, sound::Cues& cues) {
  const State& before = scene.before.state;
  const State& after = scene.state;
  if (after.gun_wait > before.gun_wait) cues.emplace_back(Effect::shot);
  if (scene.outcome == sim::Mark::ship_hit) cues.emplace_back(Effect::hurt);
  if (after.grazes > before.grazes) cues.emplace_back(Effect::pickup);
  if (level_released(scene) > 1) cues.emplace_back(Effect::big_shot);
  if (after.charge.was_down &&
      scene.code.call<meter_level>(after.charge) > scene.code.call<meter_level>(before.charge))
    cues.emplace_back(Effect::charge);
}

void hear_enemies(const State& before, const State& after, sound::Cues& cues) {
  for (std::size_t i = 0; i < after.enemies.size(); ++i) {
    const Enemy& was = before.enemies[i];
    const int life = after.enemies[i].life;
    if (was.in_use && life < was.life)
      cues.emplace_back(life > 0 ? Effect::hit : Effect::explosion);
  }
  int fired = 0;
  for (std::size_t i = 0; i < after.bullets.size(); ++i) {
    if (after.bullets[i].in_use && !before.bullets[i].in_use) ++fired;
  }
  if (fired > 0) cues.emplace_back(fired < bullets_of_a_ring ? Effect::enemy_shot : Effect::ring);
}

void hear_boss(const Scene& scene, sound::Cues& cues) {
  const State& before = scene.before.state;
  const State& after = scene.state;
  if (scene.code.call<ticks_to_boss>(after.stage_tick) == warning_ticks - 1)
    cues.emplace_back(Effect::warning);
  const bool changes_phase = before.phase != 0 && after.phase != before.phase;
  const bool breaks_up = before.finale_left > 1 && after.finale_left % 18 == 0;
  if (changes_phase || breaks_up) cues.emplace_back(Effect::explosion);
}

}  // namespace

sound::Cues sounds(const Scene& scene) {
  const State& before = scene.before.state;
  const State& after = scene.state;
  sound::Cues cues;
  if (before.mode != waves::Mode::playing || after.ticks <= before.ticks) return cues;
  hear_ship(scene, cues);
  hear_enemies(before, after, cues);
  hear_boss(scene, cues);
  if (after.mode == waves::Mode::victory) cues.emplace_back(Effect::win);
  if (after.mode == waves::Mode::game_over) cues.emplace_back(Effect::lose);
  return cues;
}

}  // namespace shmup::game
