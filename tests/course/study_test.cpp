// What a learner does in a step is there again when they come back.
#include "common/course/study.h"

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

}  // namespace shmup
