#include "common/app/shell/still.h"

namespace shmup::app {

void pause(App& app) {
  if (ChapterScreen* screen = app.chapter_screen()) {
    screen->study().play().set_paused(true);
  } else if (app.studio_screen() == nullptr) {
    app.launcher().pause();
  }
}

void draw_still(App& app, const Destination& where, long long tick, const sim::Script& keys) {
  app.go_to(where);
  if (ChapterScreen* screen = app.chapter_screen()) {
    screen->study().play().run_to(tick);
  } else if (StudioScreen* studio = app.studio_screen()) {
    if (GameScreen* game = studio->game_screen()) {
      LessonSide* const lesson = game->lesson();
      const bool plays_demo = lesson != nullptr && keys.holds.empty();
      game->play().perform(
          plays_demo ? sim::parse_script(lesson->step().directives().text("demo")) : keys, tick);
      game->play().catch_up();
      if (lesson != nullptr) lesson->step().keep_trying(game->play(), nullptr);
    }
  } else {
    app.launcher().run_to(tick);
  }
  app.settle();
  app.draw({}, 0);
}

}  // namespace shmup::app
