#include "chapters/13_game/loops.h"

#include <utility>

#include "chapters/03_charge_shot/loops.h"
#include "chapters/05_rectangle_hits/loops.h"
#include "chapters/08_patterns/loops.h"
#include "chapters/12_waves/loops.h"
#include "common/math/world.h"

namespace shmup::game {
namespace {

// The game's shots are circles and points, but the learner's loop knows only boxes. So it gets a
// box on the enemy for each shot that touches, and as life the number of hits that would kill.
std::vector<std::size_t> shots_that_hit(sim::Remote& own, Game game, const Enemy& enemy) {
  const Rect on_the_enemy = {0, 0, 1, 1};
  const Rect elsewhere = {2, 0, 1, 1};
  rectangle_hits::Enemy target = {on_the_enemy};
  std::vector<rectangle_hits::Bullet> bullets;
  int life = enemy.life;
  for (const Shot& shot : game.state.shots) {
    const bool touches = shot.in_use && holds(shot_test(shot, enemy), game.rules);
    bullets.push_back({touches ? on_the_enemy : elsewhere, shot.in_use});
    if (life > 0 && touches) {
      life -= shot_damage(shot.power);
      target.life += 1;
    }
  }
  if (life > 0) target.life += 1;
  rectangle_hits::test_pairs_with(own, {&target, 1}, bullets);
  std::vector<std::size_t> slots;
  for (std::size_t slot = 0; slot < bullets.size(); ++slot) {
    if (game.state.shots[slot].in_use && !bullets[slot].flying) slots.push_back(slot);
  }
  return slots;
}

void use_own_hits(Rules& rules, sim::Remote& own) {
  rules.check_enemy = [&own](Game game, Enemy& enemy) {
    if (enemy.at.x > world_width) return;
    for (const std::size_t slot : shots_that_hit(own, game, enemy)) {
      note(game.state, shot_test(game.state.shots[slot], enemy));
      wound(game, enemy, game.state.shots[slot]);
      if (!enemy.in_use) return;
    }
    // With the shots put aside, check_enemy has only the ship left to test.
    const auto shots = std::exchange(game.state.shots, {});
    check_enemy(game, enemy);
    game.state.shots = shots;
  };
}

void use_own_ring(Rules& rules, sim::Remote& own) {
  rules.ring = [&own](Game game, Gun gun, int count, double base_deg) {
    const double speed = game.settings.bullet_speed * gun.pace;
    auto& pool = game.state.bullets;
    for (const patterns::Bullet& made : patterns::ring_with(own, gun.at, base_deg, count, speed)) {
      const auto slot =
          std::find_if(pool.begin(), pool.end(), [](const Bullet& old) { return !old.in_use; });
      if (slot == pool.end()) return;
      const auto [vx, vy] = made.velocity;
      *slot = {true,
               false,
               gun.colour,
               made.position,
               std::hypot(vx, vy),
               aiming::aim_deg(0, 0, vx, vy),
               made.velocity};
    }
  };
}

void use_own_schedule(Rules& rules, sim::Remote& own) {
  rules.spawn = [&own](Game game) {
    std::vector<waves::RunningWave> rows;
    rows.reserve(stage.size());
    for (const Squad& squad : stage) {
      rows.push_back({{squad.second * ticks_per_second, squad.gap, squad.count},
                      game.state.spawned[rows.size()]});
    }
    for (const std::size_t row : waves::due_with(own, rows, game.state.stage_tick))
      send_next(game, row);
  };
}

void use_own_search(Rules& rules, sim::Remote& own) {
  rules.fire = [&own](std::span<Shot> shots, const Shot& shot) {
    return charge_shot::fire_with(own, shots, shot);
  };
}

}  // namespace

void declare_loops(course::ChapterBuilder<Scene>& chapter) {
  chapter.accept_loop("find_free_slot", use_own_search);
  chapter.accept_loop("test_all_pairs", use_own_hits);
  chapter.accept_loop("make_ring", use_own_ring);
  chapter.accept_loop("waves_due", use_own_schedule);
}

}  // namespace shmup::game
