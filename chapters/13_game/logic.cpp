// One tick of the game, from the title to the ending.
#include "chapters/13_game/logic.h"

#include <algorithm>

#include "common/math/world.h"

namespace shmup::game {

using waves::Mode;

// Everything moves, and only then is anything tested.
void play(Game game, Input input) {
  State& state = game.state;
  spawn(game);
  move_ship(game, input);
  fire_guns(game, input);
  for (Enemy& enemy : state.enemies) {
    if (enemy.in_use) move_enemy(game, enemy);
    if (enemy.in_use) attack(game, enemy);
  }
  for (Bullet& bullet : state.bullets) {
    if (bullet.in_use) fly_bullet(bullet);
  }
  for (Enemy& enemy : state.enemies) {
    if (enemy.in_use) check_enemy(game, enemy);
  }
  check_bullets(game);
  waves::count_down(state.player);
  state.stage_tick += 1;
}

// The boss breaks up for a while before the stage is won.
void play_finale(State& state) {
  state.finale_left -= 1;
  if (state.finale_left % 6 != 0) return;
  const double turn_deg = state.finale_left * 47;
  const double out = 20 + state.finale_left % 50;
  add_blast(state,
            state.wreck + aiming::velocity(out, turn_deg),
            state.finale_left < 20 ? 5 : 2.5);
}

State start(const Settings& settings) {
  State state;
  state.mode = settings.autostart ? Mode::playing : Mode::title;
  state.ship = {settings.start_x, settings.start_y};
  state.player.lives = settings.lives;
  state.number = settings.seed;
  state.stage_tick = settings.start_s * ticks_per_second;
  // Squads that came before the start count as sent.
  const int from = std::min(settings.start_s, last_second());
  for (const Squad& squad : stage) {
    const bool past = squad.second < from;
    state.spawned.push_back(past ? squad.count : 0);
  }
  return state;
}

void update(State& state, const Settings& settings,
            Input input) {
  state.ticks += 1;
  state.mode_ticks += 1;
  if (state.mode == Mode::playing) {
    play({state, settings}, input);
  } else {
    charge_shot::read_button(state.charge, input);
  }
  if (state.finale_left > 1) play_finale(state);

  // A player still hammering on fire should see the ending.
  const bool ready =
      state.mode == Mode::title || state.mode_ticks > 60;
  const bool pressed = charge_shot::just_pressed(
      state.charge.was_down, state.charge.is_down);
  const int left = stage_cleared(state) ? 0 : 1;
  const Mode mode = waves::next_mode(
      state.mode, ready && pressed, state.player.lives, left);
  if (mode == state.mode) return;
  if (mode == Mode::title) {
    state = start(settings);
    state.charge.is_down = true;
  }
  if (mode == Mode::victory)
    state.player.score += 2000 * state.player.lives;
  state.mode = mode;
  state.mode_ticks = 0;
}

}  // namespace shmup::game
