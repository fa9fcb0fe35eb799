// What a learner does in a step is there again when they come back.
#include "common/course/study.h"

#include "common/progress/versions.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

course::Study study_zigzag(std::size_t step, progress::Progress& progress) {
  return {catalog(), course::find_chapter(catalog(), "zigzag"), step, progress};
}

constexpr std::size_t base_step = 3;
constexpr std::size_t write_step = 8;

}  // namespace

TEST_CASE("place, sliders and answers come back, and Reset forgets only the sliders") {
  progress::Progress progress;
  course::Study first = study_zigzag(base_step, progress);
  first.note_place();
  first.choose(0, 2);
  first.play().set({"amplitude", 120});
  first.remember();

  course::Study again = study_zigzag(base_step, progress);
  CHECK(progress.place == progress::Place{"zigzag", "base"});
  CHECK(course::resume_step(progress, again.chapter()) == base_step);
  CHECK(again.chapter().measure(again.play().world(), "amplitude") == 120);
  again.reset_scene();
  CHECK(progress.sliders.empty());
  CHECK(again.chosen(0) == 2);
  CHECK_FALSE(again.task_done(0));
}

TEST_CASE("saved values that this release does not know or accept are passed over, and kept") {
  progress::Progress progress;
  progress.sliders["zigzag/base"] = {{"amplitude", 1e9}, {"gone", 1}};
  progress.answers["zigzag/base/predict"] = "gone";
  course::Study study = study_zigzag(base_step, progress);
  CHECK(study.chapter().measure(study.play().world(), "amplitude") == 50);
  CHECK_FALSE(study.chosen(0).has_value());
  study.play().set({"speed", 3});
  study.remember();
  CHECK(progress.sliders["zigzag/base"].contains("gone"));
}

TEST_CASE("a half-typed formula keeps the last whole one running") {
  progress::Progress progress;
  course::Study study = study_zigzag(write_step, progress);
  CHECK(study.answer_is_secret());
  study.type("base_y + 7");
  study.type("base_y + 7 * (");
  study.play().catch_up();
  CHECK(study.attempt().problem.has_value());
  CHECK(study.chapter().measure(study.play().world(), "y") == 247);
  CHECK(study_zigzag(write_step, progress).typed() == "base_y + 7 * (");
}

TEST_CASE("a wrong formula does not follow the learner into the step that teaches it") {
  progress::Progress progress;
  study_zigzag(write_step, progress).type("base_y");
  CHECK(study_zigzag(write_step, progress).using_own());
  CHECK_FALSE(study_zigzag(base_step, progress).using_own());
  study_zigzag(write_step, progress).type("base_y + amplitude * sin(angle_deg * pi / 180)");
  CHECK(study_zigzag(base_step, progress).using_own());
}

TEST_CASE("Continue leads past finished steps, into the next chapter if need be") {
  progress::Progress progress;
  CHECK(course::step_to_continue(progress, catalog()).chapter == nullptr);
  const course::Chapter& zigzag = course::find_chapter(catalog(), "zigzag");
  const std::size_t last = zigzag.lesson().steps.size() - 1;
  study_zigzag(last, progress).note_place();
  CHECK(course::step_to_continue(progress, catalog()).step == last);
  progress.finished.insert(course::step_key(zigzag, last));
  const course::StepAt next = course::step_to_continue(progress, catalog());
  CHECK(next.chapter->id == "charge_shot");
  CHECK(next.step == 0);
}

TEST_CASE("a bug and a counterexample give the sliders back, with what was moved meanwhile") {
  for (const auto& chapter : testing::chapters_under_test()) {
    for (const course::Bug& bug : chapter->bugs) {
      CAPTURE(chapter->id, bug.id);
      course::Play play(*chapter, chapter->lesson().steps.size() - 1);
      for (const sim::Assignment& telling : course::telling_values(bug))
        play.set({telling.key,
                  chapter->parameters[sim::index_of(chapter->parameters, telling.key)].min});
      const std::vector<sim::Assignment> before = play.changed_values();
      play.show_bug(&bug);
      CHECK(play.own_values() == before);
      play.show_bug(nullptr);
      CHECK(play.changed_values() == before);
    }
  }
  progress::Progress progress;
  course::Study study = study_zigzag(write_step, progress);
  study.play().set({"amplitude", 77});
  study.type("base_y");
  study.show_counterexample();
  REQUIRE(study.play().changed_values() != study.play().own_values());
  study.play().set({"speed", 3});
  study.leave_counterexample();
  CHECK(study.play().changed_values().size() == 2);
  CHECK(study.chapter().measure(study.play().world(), "amplitude") == 77);
  CHECK(study.chapter().measure(study.play().world(), "speed") == 3);
}

TEST_CASE("typing keeps the version that it replaces, but not every draft on the way") {
  const std::string right = "base_y + amplitude * sin(angle_deg * pi / 180)";
  progress::Progress progress;
  const auto spares = [&] {
    std::vector<std::string> texts;
    for (const progress::SpareFormula& spare : progress::spare_formulas(progress))
      texts.push_back(progress.formulas.at(spare.key).text);
    return texts;
  };
  course::Study study = study_zigzag(write_step, progress);
  for (const std::string& text : {std::string("bse"), std::string("b"), right, " " + right, right})
    study.type(text);
  CHECK(spares().empty());
  study.type("base_y");
  CHECK(spares() == std::vector{right});
  study_zigzag(write_step, progress).type("base_y + 1");
  CHECK(spares() == std::vector{right});
  study_zigzag(write_step, progress).type("");
  CHECK(spares() == std::vector<std::string>{right, "base_y + 1"});
}

}  // namespace shmup
