// The main loop: read the keys, update the game, play its sounds, draw it, and repeat.
#include "common/sound/speaker.h"
#include "engine/graphics.h"
#include "engine/window.h"
#include "runner/game.h"
#include "runner/run.h"
#include "runner/trace.h"

int main(int count, char** arguments) {
  if (count > 1) return runner::trace({arguments + 1, arguments + count});

  open_window(runner::the_game.title, arguments[0]);
  shmup::sound::Speaker speaker;
  runner::the_game.start();
  bool paused = false;
  bool muted = false;

  while (window_is_open()) {
    if (key_pressed('P')) paused = !paused;
    if (key_pressed('M')) muted = !muted;
    speaker.set_volume(muted ? 0 : 1);

    // The world moves 60 ticks a second, however fast or slow the screen is.
    const int ticks = wait_for_ticks();
    for (int tick = 0; tick < ticks; ++tick) {
      const Input input = read_input();
      if (paused) continue;
      runner::play_tick(input);
      for (const shmup::sound::Cue& cue : runner::run().sounds) speaker.play(cue);
    }

    begin_drawing();
    runner::draw_game(runner::Drawing::in_the_window);
    if (paused) draw_text("@export.play.paused@", {320, 450}, 20, white, Align::centre);
    end_drawing();
  }

  close_window();
  return 0;
}
