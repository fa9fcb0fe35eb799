// Draws every step of every chapter, off screen, and checks that nothing is missing or squeezed.
#include <cmath>

#include "common/app/still.h"
#include "common/math/text.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

struct Screen {
  Screen(int width, int height) : window({width, height, true}) {}

  void check_clean() {
    const ui::Ui& ui = app.ui();
    CAPTURE(ui.misfits);
    CHECK(ui.misfits.empty());
  }

  platform::Window window;
  progress::Store store;
  app::App app{catalog(), window, store, lesson::Language::en};
};

void open_every_note(course::Study& study) {
  const auto& tasks = study.chapter().lesson().steps[study.play().step_index()].tasks;
  for (std::size_t task = 0; task < tasks.size(); ++task) {
    for (std::size_t note = 0; note < tasks[task].notes.size(); ++note) study.show_hint(task);
    if (!tasks[task].choices.empty()) study.choose(task, 0);
  }
}

void draw_step(Screen& screen, const course::Chapter& chapter, std::size_t step) {
  screen.store.progress() = {};
  screen.app.go_to({&chapter, step});
  screen.app.settle();
  course::Study& study = screen.app.chapter_screen()->study();
  for (const long long tick : {0, 37, 130, 251}) {
    CAPTURE(tick);
    study.play().run_to(tick);
    screen.app.draw({}, 0);
    screen.check_clean();
  }
  for (const course::Bug& bug : chapter.bugs) {
    if (!study.play().directives().lists("bugs", bug.id)) continue;
    study.play().show_bug(&bug);
    study.play().run_to(90);
    screen.app.draw({}, 0);
  }
  open_every_note(study);
  screen.app.draw({}, 0);
}

void draw_course(int width, int height) {
  Screen screen(width, height);
  for (const lesson::Language language : lesson::languages) {
    CAPTURE(width, lesson::code_of(language));
    screen.app.set_language(language);
    app::draw_still(screen.app, {}, 100);
    screen.check_clean();
    for (const auto& chapter : testing::chapters_under_test()) {
      for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
        CAPTURE(chapter->id, step + 1);
        draw_step(screen, *chapter, step);
      }
    }
  }
  std::string missing_glyphs;
  for (const char32_t character : screen.app.ui().paint.font_store().missing()) {
    append_character(missing_glyphs, character);
  }
  CAPTURE(missing_glyphs, lesson::missing_strings());
  CHECK(missing_glyphs.empty());
  CHECK(lesson::missing_strings().empty());
}

}  // namespace

TEST_CASE("every step draws cleanly in both languages at 1440x900") {
  draw_course(1440, 900);
}

TEST_CASE("every step draws cleanly in both languages at 1280x720") {
  draw_course(1280, 720);
}

TEST_CASE("a wild formula never breaks a scene") {
  Screen screen(1280, 720);
  for (const auto& chapter : testing::chapters_under_test()) {
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      if (chapter->lesson().steps[step].tasks.back().kind != lesson::Task::Kind::write) continue;
      for (const char* wild : {"sqrt(-1.0)", "1e300", "-1e300", "2147483647", "-7", "0", "1 / 0"}) {
        CAPTURE(chapter->id, step + 1, wild);
        screen.store.progress() = {};
        screen.app.go_to({chapter.get(), step});
        screen.app.chapter_screen()->open_formula_box();
        course::Study& study = screen.app.chapter_screen()->study();
        study.type(wild);
        study.play().run_to(240);
        screen.app.draw({}, 0);
        for (const double value : testing::readings_of(study.play().world())) {
          CHECK(std::isfinite(value));
        }
        study.show_counterexample();
        screen.app.draw({}, 0);
      }
    }
  }
}

}  // namespace shmup
