// Each task of a built-in scene is credited as it should be. That it can be done, and says what
// really happens, is up to check-lesson, in lessons_test.cpp.
#include <algorithm>
#include <set>

#include "common/course/study.h"
#include "common/workbook/program/writing.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

using lesson::Task;

void check_try_it(const course::Chapter& chapter, std::size_t step, std::size_t index) {
  const Task& task = chapter.lesson().steps[step].tasks[index];
  progress::Progress progress;
  course::Study study(catalog(), chapter, step, progress);
  course::Play& play = study.play();
  // Watching the solution reaches the goal and earns nothing. Doing the same does.
  const sim::Script solution = sim::parse_script(task.directives.text("solution"));
  study.play_out(index);
  play.touch();
  bool shown = false;
  for (long long tick = 0; tick <= solution.length(); ++tick, play.step_forward()) {
    shown |= study.goal(index).reached.holds(play.world());
    study.check_goals();
  }
  CHECK(shown);
  CHECK_FALSE(study.task_done(index));

  study.try_alone();
  for (const sim::Cue& cue : solution.cues) play.set(cue.assignment);
  for (long long tick = 0; tick <= solution.length(); ++tick) {
    study.check_goals();
    play.step_forward(solution.input_at(tick));
  }
  CHECK(study.task_done(index));
}

void check_prediction(const course::Chapter& chapter, std::size_t step, std::size_t index) {
  const Task& task = chapter.lesson().steps[step].tasks[index];
  const std::vector<std::string> ids = task.directives.words("choices");
  CHECK(ids.size() >= 2);
  CHECK(std::count(ids.begin(), ids.end(), task.directives.text("answer")) == 1);
  for (std::size_t choice = 0; choice < ids.size(); ++choice) {
    progress::Progress progress;
    course::Study study(catalog(), chapter, step, progress);
    study.choose(index, choice);
    CHECK(study.chosen(index) == choice);
    CHECK(study.task_done(index) == (ids[choice] == task.directives.text("answer")));
  }
}

void check_writing(const course::Chapter& chapter, std::size_t step, std::size_t index) {
  progress::Progress progress;
  course::Study study(catalog(), chapter, step, progress);
  study.type("1");
  CHECK_FALSE(study.task_done(index));
  study.type(workbook::written_solution(chapter.lesson().steps[step].tasks[index]));
  CHECK(study.task_done(index));
}

}  // namespace

TEST_CASE("every task is ticked by doing it, and every formula with a checker is asked for") {
  for (const auto& chapter : testing::chapters_under_test()) {
    CAPTURE(chapter->id);
    std::set<std::string> written;
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      const std::vector<Task>& tasks = chapter->lesson().steps[step].tasks;
      CAPTURE(chapter->lesson().steps[step].id);

      for (std::size_t index = 0; index < tasks.size(); ++index) {
        written.insert(tasks[index].directives.text("write"));
        if (tasks[index].kind == Task::Kind::try_it) check_try_it(*chapter, step, index);
        if (tasks[index].kind == Task::Kind::predict) check_prediction(*chapter, step, index);
        if (tasks[index].kind == Task::Kind::write) check_writing(*chapter, step, index);
      }
    }
    int challenges = 0;
    for (const course::Formula& taught : chapter->formulas) {
      if (!taught.challenge) continue;
      ++challenges;
      CHECK(written.contains(taught.id));
    }
    CHECK(challenges > 0);
  }
}

TEST_CASE("every classic bug differs from the right code by a few lines") {
  for (const auto& chapter : testing::chapters_under_test()) {
    CHECK_FALSE(chapter->bugs.empty());
    for (const course::Bug& bug : chapter->bugs) {
      CAPTURE(chapter->id, bug.id);
      const auto lines = lesson::differences(chapter->region(bug.function), chapter->region(bug));
      const auto differing = std::count_if(lines.begin(), lines.end(), [](const auto& line) {
        return line.kind != lesson::DiffLine::Kind::same;
      });
      CHECK(differing >= 1);
      CHECK(differing <= 8);
    }
  }
}

TEST_CASE("every known mistake is recognised, and has its sentence") {
  for (const auto& chapter : testing::chapters_under_test()) {
    for (const course::Formula& taught : chapter->formulas) {
      if (!taught.challenge) continue;
      for (const formula::Mistake& mistake : taught.challenge->exercise.mistakes) {
        CAPTURE(taught.id, mistake.answer);
        CHECK(course::judge(taught, mistake.answer).verdict.hint.key == mistake.hint);
        CHECK(chapter->translator(lesson::Language::ja).has(mistake.hint));
      }
    }
  }
}

}  // namespace shmup
