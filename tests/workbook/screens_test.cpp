// Every step of Part III, on each class of screen and in both languages.
#include "tests/support/course.h"
#include "tests/support/screen.h"

namespace shmup {
namespace {

void check_panes(testing::Screen& screen, app::GameScreen& game, const lesson::Step& step) {
  const ui::Ui& ui = screen.app.ui();
  CHECK(join({ui.misfits.begin(), ui.misfits.end()}, "\n").empty());
  if (!ui.on_phone()) {
    const app::GamePlaces& places = game.places();
    CHECK((places.lesson && places.code && places.scene && places.timeline));
    CHECK(places.code->h >= (ui.screen().w >= 1366 ? 380 : 300));
    CHECK(places.formula.has_value() == (step.directives.find("formula") != nullptr));
    return;
  }
  for (const auto& control : ui.controls) {
    const Rect box = control.second;
    CAPTURE(control.first);
    if (!control.first.ends_with(".scroll")) CHECK(std::min(box.w, box.h) >= ui::finger_size);
  }
}

TEST_CASE("each step of Part III is whole on every screen") {
  testing::Screen screen(1366, 900);
  for (const lesson::Language language : lesson::languages) {
    screen.app.set_language(language);
    for (const auto& chapter : testing::lessons_under_test()) {
      for (std::size_t step = 0;
           chapter->workbook != nullptr && step < chapter->lesson().steps.size(); ++step) {
        screen.app.go_to({.chapter = chapter.get(), .step = step, .tick = 30});
        app::GameScreen& game = *screen.app.studio_screen()->game_screen();
        game.play().catch_up();
        for (const auto& [width, height] :
             {std::pair(1366, 650), {1024, 768}, {360, 640}, {844, 340}}) {
          INFO(width << "x" << height << " " << language.code << " " << chapter->step_number(step));
          screen.resize(width, height);
          for (const app::GameTab tab : {app::GameTab::sliders, app::GameTab::lesson}) {
            game.show_tab(tab);
            screen.app.rehearse();
            check_panes(screen, game, chapter->lesson().steps[step]);
          }
        }
      }
    }
  }
  CHECK(screen.app.ui().paint.font_store().missing().empty());
  CHECK(join({lesson::missing_strings().begin(), lesson::missing_strings().end()}, " ").empty());
}

TEST_CASE("a laptop's first screen has the first five chapters, the start and the short route") {
  testing::Screen laptop(1366, 650);
  laptop.app.settle();
  for (const char* id :
       {"launcher.continue", "launcher.route", "card.animation", "card.rectangle_hits"})
    CHECK(laptop.app.ui().controls.at(id).bottom() < 650);
}

}  // namespace
}  // namespace shmup
