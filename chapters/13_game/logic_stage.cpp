// Who appears when: chapter 12.
#include <algorithm>

#include "chapters/13_game/logic.h"
#include "common/math/world.h"

namespace shmup::game {

// clang-format off

// Kind, second, gap, count and y. Each kind comes alone
// first, so that the player can learn it.
// For a new enemy, end a row with the name of a function
// written above it: void dive(Game game, Enemy& enemy).
const std::vector<Squad> stage = {
    {Kind::moth,      1,  22,  6, 240},
    {Kind::moth,      5,  22,  6, 130},
    {Kind::moth,      9,  22,  6, 350},
    {Kind::drone,    13,  55,  6,   0},
    {Kind::moth,     18,  18,  8, 240},
    {Kind::raider,   23,  28,  4,  70},
    {Kind::raider,   28,  28,  4, 410},
    {Kind::dart,     34,  32,  8,   0},
    {Kind::moth,     38,  18,  8, 150},
    {Kind::spinner,  43,   1,  1, 240},
    {Kind::drone,    47,  60,  5,   0},
    {Kind::turret,   54,   1,  1, 240},
    {Kind::moth,     57,  20,  7, 100},
    {Kind::moth,     61,  20,  7, 380},
    {Kind::raider,   66,  24,  5,  60},
    {Kind::raider,   69,  24,  5, 420},
    {Kind::dart,     74,  24, 10,   0},
    {Kind::spinner,  79,   1,  1, 130},
    {Kind::spinner,  81,   1,  1, 350},
    {Kind::moth,     85,  14, 12, 240},
    {Kind::turret,   91,   1,  1, 120},
    {Kind::turret,   94,   1,  1, 360},
    {Kind::drone,    96,  50,  7,   0},
    {Kind::raider,  104,  22,  6, 410},
    {Kind::dart,    107,  22, 10,   0},
    {Kind::raider,  110,  22,  6,  70},
    {Kind::spinner, 115, 130,  2,   0},
    {Kind::moth,    117,  16,  9, 120},
    {Kind::moth,    120,  16,  9, 360},
    {Kind::turret,  121,   1,  1, 240},
    {Kind::drone,   124,  40,  6,   0},
    {Kind::dart,    128,  16, 12,   0},
    {Kind::moth,    131,  12, 12, 240},
    {Kind::boss,    140,   1,  1, 240},
};
// clang-format on

// Life, points, radius, and whether its hitbox is a box.
Breed breed_of(Kind kind) {
  if (kind == Kind::moth) return {1, 50, 15, false};
  if (kind == Kind::drone) return {4, 120, 16, false};
  if (kind == Kind::raider) return {2, 150, 15, false};
  if (kind == Kind::dart) return {1, 80, 11, false};
  if (kind == Kind::spinner) return {30, 600, 20, false};
  if (kind == Kind::turret) return {50, 900, 24, true};
  return {1, 5000, 58, true};
}

// A gap of 0 would be a division by 0.
waves::Wave wave_of(const Squad& squad) {
  return {squad.second * ticks_per_second,
          std::max(squad.gap, 1), squad.count};
}

Pilot pilot_of(const Enemy& enemy) {
  if (enemy.row < 0 || enemy.row >= (int)stage.size())
    return nullptr;
  return stage[enemy.row].pilot;
}

// Takes the first free slot. With none, nothing appears.
void add_enemy(Game game, Kind kind, Vec2 at, int row) {
  const Settings& settings = game.settings;
  int life = breed_of(kind).life;
  if (kind == Kind::boss)
    life =
        std::max(1, settings.full_life - settings.boss_damage);
  for (Enemy& enemy : game.state.enemies) {
    if (enemy.in_use) continue;
    enemy = {true, kind, life, 0, 0, at, at.y};
    enemy.row = row;
    if (kind == Kind::boss)
      follow_boss(game.state, game.settings, enemy);
    return;
  }
}

// A squad with no height of its own gets a random one.
void send_next(Game game, std::size_t row) {
  State& state = game.state;
  const Squad& squad = stage[row];
  state.spawned[row] += 1;
  state.number = waves::next_number(state.number);
  const double roll = waves::roll_of(state.number);
  const double y =
      squad.y > 0 ? squad.y : waves::spawn_y(roll, 70, 410);
  add_enemy(game, squad.kind, {entry_x, y}, (int)row);
}

// Sends the next enemy of every squad that has one due.
void spawn(Game game) {
  State& state = game.state;
  state.spawned.resize(stage.size());
  for (std::size_t row = 0; row < stage.size(); ++row) {
    const waves::Wave wave = wave_of(stage[row]);
    if (state.spawned[row] >= wave.count) continue;
    const int due =
        waves::enemies_due(state.stage_tick, wave.first_tick,
                           wave.gap, wave.count);
    if (state.spawned[row] < due) send_next(game, row);
  }
}

// Nobody is left, and nobody is still to come.
bool stage_cleared(const State& state) {
  if (state.mode != waves::Mode::playing) return false;
  if (state.finale_left > 1) return false;
  for (const Enemy& enemy : state.enemies) {
    if (enemy.in_use) return false;
  }
  for (std::size_t row = 0; row < stage.size(); ++row) {
    if (state.spawned[row] < stage[row].count) return false;
  }
  return true;
}

// The rows may be in any order.
int last_second() {
  int last = 0;
  for (const Squad& squad : stage)
    last = std::max(last, squad.second);
  return last;
}

// Until the next boss arrives; 0 if none will.
int ticks_to_boss(int stage_tick) {
  int soonest = 0;
  for (const Squad& squad : stage) {
    if (squad.kind != Kind::boss || squad.count < 1) continue;
    const int wait = wave_of(squad).first_tick - stage_tick;
    if (wait > 0 && (soonest == 0 || wait < soonest))
      soonest = wait;
  }
  return soonest;
}

std::vector<Cue> timetable() {
  std::vector<Cue> cues(stage.size());
  for (std::size_t row = 0; row < stage.size(); ++row) {
    const Squad& squad = stage[row];
    cues[row] = {squad.kind, wave_of(squad),
                 squad.pilot != nullptr};
  }
  return cues;
}

}  // namespace shmup::game
