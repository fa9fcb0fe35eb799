#include "chapters/12_waves/logic_stage.h"

#include <algorithm>

#include "chapters/03_charge_shot/logic.h"
#include "chapters/04_circle_hits/logic.h"
#include "chapters/06_movement/logic.h"

namespace shmup::waves {

// Enemies have a radius of 18 px; the ship and its shots, 6.
bool touches(const Enemy& enemy, Vec2 at) {
  return enemy.alive &&
         circle_hits::circles_hit(enemy.at.x, enemy.at.y, 18,
                                  at.x, at.y, 6);
}

void fly_ship(Stage& stage, Input input) {
  const Vec2 to =
      stage.ship +
      movement::velocity(movement::direction(input), 4);
  stage.ship = {
      std::clamp(to.x, flying_room.x, flying_room.right()),
      std::clamp(to.y, flying_room.y, flying_room.bottom())};
  bool firing =
      movement::try_fire(stage.shot_wait, 8, input.fire);
  for (Shot& shot : stage.shots) {
    if (firing && shot.ticks_left == 0) {
      shot = {stage.ship, 28};
      firing = false;
    }
    if (shot.ticks_left == 0) continue;
    shot.at.x += 12;
    shot.ticks_left -= 1;
  }
}

void shoot_at(Enemy& enemy, Stage& stage,
              const Settings& settings) {
  for (Shot& shot : stage.shots) {
    if (shot.ticks_left == 0) continue;
    if (!touches(enemy, shot.at)) continue;
    const int before = stage.player.score;
    score_kill(stage.player, settings.points,
               settings.max_chain);
    shot.ticks_left = 0;
    enemy.alive = false;
    enemy.ended_at = stage.now;
    enemy.worth = stage.player.score - before;
  }
}

void fight(Stage& stage, const Settings& settings) {
  count_down(stage.player);
  stage.touching = false;
  for (Squad& squad : stage.squads) {
    for (Enemy& enemy : squad.enemies) {
      if (!enemy.alive) continue;
      shoot_at(enemy, stage, settings);
      if (touches(enemy, stage.ship)) stage.touching = true;
    }
  }
  if (stage.touching) {
    take_hit(stage.player, settings.safe_ticks);
  }
}

void play_tick(Stage& stage, const Settings& settings,
               Input input) {
  stage.now += 1;
  move_enemies(stage, settings);
  spawn_waves(stage, settings);
  fly_ship(stage, input);
  fight(stage, settings);
}

Stage new_stage(const Settings& settings) {
  Stage stage;
  stage.seed = settings.seed;
  stage.number = stage.seed;
  stage.player.lives = settings.start_lives;
  spawn_waves(stage, settings);
  return stage;
}

State start(const Settings& settings) {
  State state;
  state.stage = new_stage(settings);
  return state;
}

bool fire_pressed(const State& state, Input input) {
  return charge_shot::just_pressed(state.was_down, input.fire);
}

// Leaving the title starts a new game.
void change_mode(State& state, const Settings& settings,
                 Input input) {
  Stage& stage = state.stage;
  const bool pressed = fire_pressed(state, input);
  const Mode next =
      next_mode(state.mode, pressed, stage.player.lives,
                enemies_left(stage, settings));
  if (state.mode == Mode::title && pressed) {
    stage = new_stage(settings);
  }
  state.mode_ticks =
      next == state.mode ? state.mode_ticks + 1 : 0;
  state.mode = next;
  state.was_down = input.fire;
}

// Only the playing state moves the world.
void update(State& state, const Settings& settings,
            Input input) {
  if (state.mode == Mode::playing) {
    play_tick(state.stage, settings, input);
  }
  change_mode(state, settings, input);
}

}  // namespace shmup::waves
