#pragma once

#include "chapters/04_circle_hits/logic_game.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::circle_hits {

// The game, or the ship with one enemy, small or large.
enum class Layout { game, pair, boss };

// With what only the lesson needs.
struct Staging : Settings {
  double enemy_x = 320;  // of the lone enemy
  double enemy_y = 150;
  bool drifting = true;  // until that enemy is dragged
  Layout layout = Layout::game;
  double close_up = 0;  // the view's height; 0 for none
  double view_x = 0;    // the middle of the close-up
  double view_y = 0;
  double fit_r = 100;  // in percent of a fitted radius
};

// The two things that the formula panel follows.
struct Pair {
  Body ours;
  Body enemy;
  bool is_shot = false;  // or else ours is the ship
  int held_until = 0;    // a hit stays on show a moment
};

struct Scene : course::Scene<Staging, State> {
  Pair pair;
  bool has_fired = false;  // on the last tick
};

// pair.cpp
Circle our_circle(const Scene& scene, const Pair& pair);
Circle enemy_circle(const Scene& scene, const Pair& pair);
void choose_pair(Scene& scene);
void restart(Scene& scene);
void tick(Scene& scene, Input input);

inline Circle our_circle(const Scene& scene) {
  return our_circle(scene, scene.pair);
}
inline Circle enemy_circle(const Scene& scene) {
  return enemy_circle(scene, scene.pair);
}
inline double reach_of(const Scene& scene) {
  return scene.code.call<circle_reach>(our_circle(scene).r, enemy_circle(scene).r);
}
inline bool pair_hits(const Scene& scene) {
  return scene.code.call<touches>(our_circle(scene), enemy_circle(scene));
}

std::shared_ptr<const course::Chapter> chapter();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::circle_hits
