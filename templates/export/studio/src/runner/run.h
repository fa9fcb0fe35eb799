// What a running game has besides its own variables.
#pragma once

#include <string>
#include <vector>

#include "common/math/random.h"
#include "common/math/shapes.h"
#include "common/sim/input.h"
#include "common/sound/cue.h"

namespace runner {

enum class Drawing { not_now, unseen, in_the_window };

struct Watch {
  std::string name;
  double value = 0;
};

struct Run {
  int tick = 0;
  Input input;
  Input last_input;
  Random random;
  std::vector<Watch> watches;             // in the order of their first calls
  std::vector<shmup::sound::Cue> sounds;  // of the latest tick
  Drawing drawing = Drawing::not_now;
  Vec2 shift;
};

Run& run();

void play_tick(Input input);
// It leaves the run as it was, so a game plays the same however often it is drawn.
void draw_game(Drawing drawing);

}  // namespace runner
