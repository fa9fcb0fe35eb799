// A chapter that is only its folder, its lesson and a catalog line; and a language that is only a
// row and two files. This folder stands for a checkout to which they have been added.
#include "chapters/14_drop/chapter.h"
#include "chapters/release_0_1.h"
#include "common/app/shell/still.h"
#include "common/exercise/exercise.h"
#include "common/export/project.h"
#include "tests/support/course.h"
#include "tests/support/one_program.h"
#include "tests/support/phrases.h"

namespace shmup {
namespace {

using lesson::Language;
using testing::holds_text;

constexpr Language partial_language = {"xx", "Other", 1.5, "sans_bold"};

course::Catalog with_drop_at(std::ptrdiff_t place, course::Part part = course::Part::techniques) {
  course::Catalog chapters = catalog();
  chapters.insert(chapters.begin() + place, drop::chapter(part));
  return with_release_0_1_defaults(chapters);
}

}  // namespace

TEST_CASE("a new chapter goes before or after the game, and nothing is renumbered") {
  const std::ptrdiff_t place = GENERATE(12, 13);
  const course::Catalog chapters = with_drop_at(place);
  const course::Chapter& added = course::find_chapter(chapters, "drop");
  const course::Chapter& before = *chapters[static_cast<std::size_t>(place - 1)];
  CHECK(course::find_chapter(chapters, "13").id == "game");

  platform::Window window({1440, 1400, true});
  progress::Store store;
  app::App app(chapters, window, store, Language::en);
  app::draw_still(app, {}, 10);
  CHECK(app.ui().controls.contains("card.drop"));
  CHECK(app.ui().controls.contains("launcher.play"));
  CHECK(course::main_game(chapters)->id == "game");

  app::draw_still(app, {&before, before.lesson().steps.size()}, 10);
  CHECK(&app.chapter_screen()->study().chapter() == &added);
  CHECK(added.measure(app.chapter_screen()->study().play().world(), "y") == 25);
  CHECK(app.ui().misfits.empty());
  CHECK(lesson::missing_strings().empty());
}

TEST_CASE("its formula is an exercise with no starter strings, and stays out of the game") {
  const course::Catalog chapters = with_drop_at(13);
  const exercise::Exercise asked = exercise::find_exercise(chapters, "fallen");
  CHECK(asked.file_name == "14_fallen.cpp");
  const std::string starter = exercise::starter_text(asked, Language::en);
  CHECK(holds_text(starter, "chapter 14: How far"));
  CHECK(holds_text(starter, "// Return how far the rock has fallen."));
  CHECK_FALSE(holds_text(starter, "starter."));

  progress::Progress progress;
  progress.formulas["fallen"] = {"gravity * ticks * ticks / 2", true};
  CHECK(course::Study(chapters, *asked.chapter, 0, progress).own_count() == 1);
  const course::Study game(chapters, *course::main_game(chapters), 0, progress);
  CHECK(game.own_count() == 0);
  for (const course::GamePart& part : game.parts()) CHECK(part.chapter != asked.chapter);
}

TEST_CASE("it is exported if it has a drawing, and else the refusal says so") {
  const course::Catalog chapters = with_drop_at(13);
  const auto made = exporting::make_project(chapters, *chapters[13], {}, {}, partial_language);
  CHECK(holds_text(made.files.at("src/logic/drop.cpp"), "rules.fallen(settings.gravity"));
  CHECK(holds_text(made.files.at("README.md"), "Try other values in `src/settings.h`"));

  const auto undrawn = drop::chapter(course::Part::basics);
  CHECK_FALSE(exporting::can_export(*undrawn));
  CHECK_THROWS_AS(exporting::make_project(chapters, *undrawn, {}, {}, Language::en), BadInput);
}

TEST_CASE("its export builds as it was written, and runs the learner's formula") {
  const course::Catalog chapters = with_drop_at(13);
  const exporting::OwnWork own = {
      .files = {
          {"fallen", "double fallen(double gravity, int ticks) { return gravity * ticks; }"}}};
  const auto made = exporting::make_project(chapters, *chapters[13], {}, own, Language::en);
  testing::OneProgram program;
  program.add(made, R"(drop::State state = drop::start({});
for (int tick = 0; tick < 10; ++tick) drop::update(state, {}, {});
std::printf("%g", state.y);
)");
  CHECK(program.run() == "5");
}

TEST_CASE("a released chapter in Part::game still keeps a high score") {
  for (const course::Part part : {course::Part::techniques, course::Part::game}) {
    const course::Catalog chapters = with_drop_at(13, part);
    progress::Progress progress;
    course::Study study(chapters, *chapters[13], 1, progress);
    for (int tick = 0; tick < 10; ++tick) study.play().step_forward({.fire = true});
    study.remember();
    CHECK(study.best_score() == (part == course::Part::game ? 25 : 0));
  }
}

TEST_CASE("English stands in for each string, step and lesson that a language lacks") {
  const course::Catalog chapters = with_drop_at(13);
  const course::Chapter& added = *chapters[13];
  CHECK(added.translator(Language::ja)("gravity") == "重力");
  const lesson::Translator tr = added.translator(partial_language);
  CHECK(tr("gravity") == "Pull");
  CHECK(tr("label.y", {"3"}) == "fallen 3");
  CHECK(tr("bar.menu") == "Menu");

  const lesson::Lesson& lesson = added.lesson(partial_language);
  CHECK(lesson.title == "Plunge");
  CHECK(lesson.steps.at(0).title == "How far");
  CHECK(lesson.steps.at(1).title == "Anything goes");
  CHECK(course::find_chapter(chapters, "zigzag").lesson(partial_language).title == "Zigzag");
}

}  // namespace shmup
