// The small game that the hit test makes possible.
#include <algorithm>
#include <cstddef>

#include "chapters/01_animation/logic.h"
#include "chapters/02_zigzag/logic.h"
#include "chapters/04_circle_hits/logic_game.h"
#include "common/math/world.h"

namespace shmup::circle_hits {
namespace {

void explode(Body& body, int ticks) {
  body.alive = false;
  body.exploded_at = ticks;
}

// Enemies come sooner and faster as the score grows.
void send_enemy(State& state, double x, double y) {
  const int level = std::min(state.score, 30);
  Enemy& enemy =
      state.enemies[state.enemies_sent % state.enemies.size()];
  enemy.body = body_at(x, y, 48);
  enemy.base_top = enemy.body.top;
  enemy.angle_deg = 0;
  enemy.speed = state.random.real(1.8, 2.6) + level * 0.06;
  state.enemies_sent += 1;
  state.next_enemy_at = state.ticks + 56 - level;
}

void move_enemies(State& state) {
  bool any_alive = false;
  for (Enemy& enemy : state.enemies) {
    if (!enemy.body.alive) continue;
    enemy.angle_deg += 2;
    enemy.body.left -= enemy.speed;
    enemy.body.top =
        zigzag::zigzag_y(enemy.base_top, 30, enemy.angle_deg);
    enemy.body.alive = enemy.body.left > -enemy.body.size;
    any_alive = true;
  }
  if (!any_alive || state.ticks >= state.next_enemy_at) {
    send_enemy(state, 664, state.random.whole(54, 426));
  }
}

void steer(Body& ship, Input input) {
  if (input.left) ship.left -= 4;
  if (input.right) ship.left += 4;
  if (input.up) ship.top -= 4;
  if (input.down) ship.top += 4;
  ship.left =
      std::clamp(ship.left, 0.0, world_width - ship.size);
  ship.top =
      std::clamp(ship.top, 0.0, world_height - ship.size);
}

void move_shots(State& state, Input input) {
  const Body& ship = state.ship;
  for (Body& shot : state.shots) {
    if (shot.alive) {
      shot.left += 8;
      shot.alive = shot.left < world_width;
    } else if (input.fire &&
               state.ticks >= state.next_shot_at) {
      shot = body_at(ship.left + ship.size,
                     ship.top + ship.size / 2, 16);
      state.next_shot_at = state.ticks + 14;
    }
  }
}

}  // namespace

// Every living enemy against every shot, then the ship.
void check_hits(State& state, const Settings& settings) {
  const Circle ship =
      circle_on(state.ship, settings.ship_radius);
  for (Enemy& enemy : state.enemies) {
    Body& body = enemy.body;
    const Circle target =
        circle_on(body, settings.enemy_radius);
    for (Body& shot : state.shots) {
      if (!body.alive || !shot.alive) continue;
      const Circle ball = circle_on(shot, settings.shot_radius);
      if (touches(ball, target)) {
        explode(body, state.ticks);
        shot.alive = false;
        state.score += 1;
      }
    }
    if (body.alive && touches(ship, target)) {
      explode(state.ship, state.ticks);
      return;
    }
  }
}

// Chapter 1's animation, timed from the hit.
int explosion_cell(const Body& body, int ticks) {
  const long long t_ms = ticks_to_ms(ticks - body.exploded_at);
  return animation::one_shot_frame(t_ms, 16, explosion_cells);
}

State start(const Settings& settings) {
  State state;
  state.ship = body_at(settings.ship_x, settings.ship_y, 48);
  send_enemy(state, 520, 240);
  send_enemy(state, 580, 120);
  send_enemy(state, 640, 350);
  return state;
}

void update(State& state, const Settings& settings,
            Input input) {
  state.ticks += 1;
  if (state.ship.alive) {
    steer(state.ship, input);
    move_shots(state, input);
    move_enemies(state);
    check_hits(state, settings);
  }
  // Only a new press, after the blast, starts another run.
  const bool blast_over =
      explosion_cell(state.ship, state.ticks) ==
      explosion_cells;
  const bool pressed = input.fire && !state.was_firing;
  if (!state.ship.alive && blast_over && pressed) {
    const Random unused_numbers = state.random;
    state = start(settings);
    state.random = unused_numbers;
  }
  state.was_firing = input.fire;
}

}  // namespace shmup::circle_hits
