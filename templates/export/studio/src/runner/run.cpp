#include "runner/run.h"

#include "runner/game.h"

namespace runner {

// Made at its first use, because a game's variables may ask for random numbers before main.
Run& run() {
  static Run only;
  return only;
}

void play_tick(Input input) {
  Run& now = run();
  if (now.tick > 0) now.sounds.clear();  // what start asked for is heard with the first tick
  now.tick += 1;
  now.last_input = now.input;
  now.input = input;
  the_game.update();
}

void draw_game(Drawing drawing) {
  Run& now = run();
  const Random before = now.random;
  now.random = before.forked(now.tick);
  now.drawing = drawing;
  now.shift = {};
  the_game.draw();
  now.drawing = Drawing::not_now;
  now.random = before;
}

}  // namespace runner
