#include "chapters/12_waves/logic.h"

#include <algorithm>

namespace shmup::waves {

// When an enemy of a wave appears. The first has index 0.
int spawn_tick(int first_tick, int gap, int index) {
  return first_tick + gap * index;
}

// How many of a wave's enemies should have appeared by now.
int enemies_due(int now, int first_tick, int gap, int count) {
  if (now < first_tick) return 0;
  return std::min((now - first_tick) / gap + 1, count);
}

// Scrambles a number from 0 to 9999 into the next one.
int next_number(int number) {
  return (number * 3621 + 2113) % 10000;
}

// The number as a fraction: from 0 up to, but never, 1.
double roll_of(int number) {
  return number / 10000.0;
}

// A roll of 0 is the top, and one near 1 is the bottom.
double spawn_y(double roll, double top, double bottom) {
  return top + roll * (bottom - top);
}

// Each kill in a row is worth more, up to a limit.
int kill_points(int points, int chain, int max_chain) {
  return points * std::min(chain, max_chain);
}

// The penalty never takes the score below zero.
int score_after_escape(int score, int penalty) {
  return std::max(score - penalty, 0);
}

void score_kill(Player& player, int points, int max_chain) {
  player.chain += 1;
  player.score += kill_points(points, player.chain, max_chain);
}

// An enemy has left the screen alive.
void let_through(Player& player, int penalty) {
  player.score = score_after_escape(player.score, penalty);
  player.chain = 0;
}

// For a moment after a hit, nothing hurts.
bool can_be_hurt(int safe_left) {
  return safe_left == 0;
}

// Something touches the ship. True if that costs a life.
bool take_hit(Player& player, int safe_ticks) {
  if (!can_be_hurt(player.safe_left)) return false;
  player.lives = std::max(player.lives - 1, 0);
  player.chain = 0;
  player.safe_left = safe_ticks;
  return true;
}

// Once a tick: the invulnerability runs out.
void count_down(Player& player) {
  if (player.safe_left > 0) player.safe_left -= 1;
}

// enemies_left counts those still to come, too.
bool stage_won(int lives, int enemies_left) {
  return lives > 0 && enemies_left == 0;
}

// pressed is true only on the tick that fire goes down.
Mode next_mode(Mode mode, bool pressed, int lives,
               int enemies_left) {
  if (mode == Mode::playing) {
    if (stage_won(lives, enemies_left)) return Mode::victory;
    return lives > 0 ? Mode::playing : Mode::game_over;
  }
  if (!pressed) return mode;
  return mode == Mode::title ? Mode::playing : Mode::title;
}

}  // namespace shmup::waves
