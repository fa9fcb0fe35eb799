#pragma once

#include <optional>
#include "chapters/05_rectangle_hits/logic_game.h"
#include "chapters/any_version.h"
#include "common/course/chapter.h"
#include "common/course/scene.h"

namespace shmup::rectangle_hits {

enum class Layout {
  game,
  boxes,   // just A and B
  pairs,   // one frozen tick of the game
  volley,  // one enemy, and three bullets at a time
};

// With what only the lesson needs.
struct Staging : Settings {
  Layout layout = Layout::game;
  double ax = 260;
  double ay = 180;
  double bx = 110;
  double by = 230;
  bool drifting = true;  // B ignores bx and by, and wanders
  int pair = 0;          // the test to stop at; 0 walks through all
  // The middle and the height of the view of A and B.
  double view_x = 320;
  double view_y = 240;
  double view_h = 340;
  // In percent of the tight box round a picture.
  double fit_w = 100;
  double fit_h = 100;
};

struct Scene : course::Scene<Staging, State> {
  // Code whose loop has stopped on the frozen tick. Every reading would wait for it again.
  mutable std::optional<course::RunningCode> stuck;
  bool has_fired = false;  // on the last tick
};

// layouts.cpp
// Gives every box the size, and the place, that is set now.
void fit_boxes(State& state, const Staging& settings);
void restart(Scene& scene);
void tick(Scene& scene, Input input);

std::shared_ptr<const course::Chapter> chapter();
course::Challenge rects_hit_challenge();
void draw(const Scene& scene, ui::Canvas& canvas);
void plot(const Scene& scene, ui::Plots& plots);

}  // namespace shmup::rectangle_hits
