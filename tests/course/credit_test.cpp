// Only the learner's own play ticks a task, and only their own code is called theirs.
#include "common/course/study.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

// A step, by the numbers that people see, with a Try it as its last task.
struct Attempting {
  Attempting(const char* chapter, std::size_t step, const std::vector<sim::Assignment>& linked = {})
      : study(catalog(), course::find_chapter(catalog(), chapter), step - 1, progress, linked) {
    const auto& tasks = study.chapter().lesson().steps[step - 1].tasks;
    while (tasks.at(task).kind != lesson::Task::Kind::try_it) ++task;
  }

  void run(int ticks, Input held = {}) {
    for (; ticks > 0; --ticks) {
      play.step_forward(held);
      study.check_goals();
      ever_reached = ever_reached || study.goal(task).reached.holds(play.world());
    }
  }
  void set(const char* key, double value) {
    play.set({key, value});
    study.check_goals();
  }
  bool done() const { return study.task_done(task); }

  progress::Progress progress;
  course::Study study;
  course::Play& play = study.play();
  std::size_t task = 0;
  bool ever_reached = false;
};

}  // namespace

TEST_CASE("the demonstration's shot is not the learner's, even once they take over") {
  Attempting learner("charge_shot", 10);
  learner.set("levels", 8);
  learner.run(140);
  REQUIRE(learner.ever_reached);
  learner.run(1, {.up = true});
  CHECK_FALSE(learner.done());
  learner.run(100, {.fire = true});
  learner.run(1);
  CHECK(learner.done());
}

TEST_CASE("a goal that sliders alone reach counts while the demonstration fires") {
  Attempting learner("charge_shot", 2);
  learner.run(30);
  learner.set("rapid_ticks", 6);
  CHECK(learner.done());
}

TEST_CASE("the solution's values count only once the learner has set them") {
  Attempting learner("zigzag", 5);
  learner.study.play_out(learner.task);
  learner.run(10);
  learner.play.seek(9);
  learner.play.restart();
  learner.set("amplitude", 60);
  learner.run(10);
  REQUIRE(learner.ever_reached);
  CHECK_FALSE(learner.done());
  learner.set("angular_speed", 5);
  learner.set("angular_speed", 6);
  CHECK(learner.done());
}

TEST_CASE("a nudge to one of the solution's values does not make the others the learner's") {
  Attempting watcher("zigzag", 10);
  watcher.study.play_out(watcher.task);
  Attempting linked("zigzag", 10, {{"amplitude", 120}, {"angular_speed", 2}, {"speed", 2}});
  for (Attempting* learner : {&watcher, &linked}) {
    learner->set("amplitude", 121);
    learner->run(5);
    REQUIRE(learner->ever_reached);
    CHECK_FALSE(learner->done());
    learner->set("angular_speed", 1);
    learner->set("speed", 1);
    CHECK(learner->done());
  }
}

TEST_CASE("a link that holds the answer ticks nothing") {
  Attempting learner("zigzag", 1, {{"amplitude", 100}});
  learner.play.touch();
  learner.run(5);
  REQUIRE(learner.ever_reached);
  CHECK_FALSE(learner.done());
}

TEST_CASE("dragging does not stand in for holding a key") {
  Attempting learner("charge_shot", 3);
  learner.set("head_start_ms", 2000);
  learner.run(1, {.fire = true});
  learner.run(1);
  learner.set("head_start_ms", 0);
  REQUIRE(learner.ever_reached);
  CHECK_FALSE(learner.done());
  learner.study.try_alone();
  learner.run(100, {.fire = true});
  learner.run(1);
  CHECK(learner.done());
}

TEST_CASE("the right half of a bug's comparison is the reference, whatever the learner wrote") {
  for (const auto& chapter : testing::chapters_under_test()) {
    for (const course::Formula& taught : chapter->formulas) {
      if (!taught.challenge) continue;
      CAPTURE(taught.id);
      const std::size_t step = chapter->step_writing(taught.id);
      progress::Progress progress;
      course::Study study(catalog(), *chapter, step, progress);
      course::Play reference(*chapter, step);
      study.type("0");
      for (course::Play* play : {&study.play(), &reference}) {
        play->show_bug(&chapter->bugs.front());
        play->run_to(40);
      }
      CHECK(testing::readings_of(study.play().world()) == testing::readings_of(reference.world()));
      CHECK_FALSE(study.using_own());
      study.play().show_bug(nullptr);
      CHECK(study.using_own());
    }
  }
}

}  // namespace shmup
