// The main loop: read the keys, move everything, draw everything, and repeat.
#include "draw.h"
#include "engine/window.h"

int main(int, char** arguments) {
  open_window("@title@", arguments[0]);

  const SCENE::Settings settings;  // the numbers in settings.h
  SCENE::State state = SCENE::start(settings);
  bool paused = false;

  while (window_is_open()) {
    if (key_pressed('P')) paused = !paused;
    if (key_pressed('R')) state = SCENE::start(settings);

    // The world moves 60 ticks a second, however fast or slow the screen is.
    const int ticks = wait_for_ticks();
    for (int tick = 0; tick < ticks; ++tick) {
      const Input input = read_input();
      if (!paused) SCENE::update(state, settings, input);
    }

    begin_drawing();
    SCENE::draw(state, settings);
    if (paused) draw_text("@export.play.paused@", {320, 450}, 20, white, Align::centre);
    end_drawing();
  }

  close_window();
  return 0;
}
