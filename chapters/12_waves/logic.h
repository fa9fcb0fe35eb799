// Chapter 12: the rules that turn moving things into a game.
#pragma once

namespace shmup::waves {

// One row of the spawn schedule.
struct Wave {
  int first_tick = 0;  // when its first enemy appears
  int gap = 1;         // ticks from one enemy to the next
  int count = 0;
};

// The game is in exactly one of these states.
enum class Mode { title, playing, game_over, victory };

struct Player {
  int lives = 3;
  int score = 0;
  int chain = 0;      // kills since the last slip
  int safe_left = 0;  // ticks of invulnerability to go
};

int spawn_tick(int first_tick, int gap, int index);
int enemies_due(int now, int first_tick, int gap, int count);

int next_number(int number);
double roll_of(int number);
double spawn_y(double roll, double top, double bottom);

int kill_points(int points, int chain, int max_chain);
int score_after_escape(int score, int penalty);
void score_kill(Player& player, int points, int max_chain);
void let_through(Player& player, int penalty);

bool can_be_hurt(int safe_left);
bool take_hit(Player& player, int safe_ticks);
void count_down(Player& player);

bool stage_won(int lives, int enemies_left);
Mode next_mode(Mode mode, bool pressed, int lives,
               int enemies_left);

}  // namespace shmup::waves
