// How the stage's enemies arrive, fly and leave.
#include <algorithm>

#include "chapters/12_waves/logic_stage.h"

namespace shmup::waves {

// The whole stage is this table: one row for each wave.
Wave schedule(const Settings& settings, int row) {
  const std::array<Wave, max_waves> table = {{
      {settings.first_tick, settings.gap, settings.count},
      {300, 36, 6},
      {560, 30, 8},
  }};
  if (row >= settings.wave_count) return {};
  return table[row];
}

// Each number is made from the one before it.
int draw_number(Stage& stage) {
  stage.number = next_number(stage.number);
  return stage.number;
}

double place_y(int number, const Settings& settings) {
  const double roll = roll_of(number);
  return spawn_y(roll, settings.top, settings.bottom);
}

// Adds enemies until as many have appeared as are due.
void spawn_due(Squad& squad, int due, Stage& stage,
               const Settings& settings) {
  while (squad.spawned < std::min(due, max_count)) {
    const int number = draw_number(stage);
    const Vec2 at = {spawn_x, place_y(number, settings)};
    squad.enemies[squad.spawned] = {at, number, true};
    squad.spawned += 1;
  }
}

void spawn_waves(Stage& stage, const Settings& settings) {
  for (int row = 0; row < settings.wave_count; ++row) {
    const Wave wave = schedule(settings, row);
    const int due = enemies_due(stage.now, wave.first_tick,
                                wave.gap, wave.count);
    Squad& squad = stage.squads[row];
    spawn_due(squad, due, stage, settings);
  }
}

// An enemy has reached the left edge.
void escape(Enemy& enemy, Stage& stage, int penalty) {
  const int before = stage.player.score;
  let_through(stage.player, penalty);
  enemy.alive = false;
  enemy.escaped = true;
  enemy.ended_at = stage.now;
  enemy.worth = stage.player.score - before;
  stage.escapes += 1;
}

void move_enemies(Stage& stage, const Settings& settings) {
  for (Squad& squad : stage.squads) {
    for (Enemy& enemy : squad.enemies) {
      if (!enemy.alive) continue;
      enemy.at.x -= 4;
      if (enemy.at.x < 0) {
        escape(enemy, stage, settings.penalty);
      }
    }
  }
}

// Those on the screen, and those still to come.
int enemies_left(const Stage& stage, const Settings& settings) {
  int left = 0;
  int row = 0;
  for (const Squad& squad : stage.squads) {
    const Wave wave = schedule(settings, row++);
    left += std::max(wave.count - squad.spawned, 0);
    for (const Enemy& enemy : squad.enemies) {
      if (enemy.alive) left += 1;
    }
  }
  return left;
}

}  // namespace shmup::waves
