// Every task can be done, is not done already, and says what really happens.
#include <algorithm>
#include <set>

#include "common/course/study.h"
#include "common/course/task/meter.h"
#include "tests/support/course.h"

namespace shmup {
namespace {

using lesson::Task;

void check_try_it(const course::Chapter& chapter, std::size_t step, std::size_t index) {
  const Task& task = chapter.lesson().steps[step].tasks[index];
  CHECK(task.notes.size() >= 2);
  progress::Progress progress;
  course::Study study(catalog(), chapter, step, progress);
  course::Play& play = study.play();
  const lesson::Translator tr = chapter.translator(lesson::Language::en);

  bool solves_itself = false;
  bool praises = false;
  for (int tick = 0; tick < 900; ++tick, play.step_forward()) {
    solves_itself |= study.goal(index).reached.holds(play.world());
    praises |= course::meter_text(study, index, tr).ends_with(tr("task.not_all"));
  }
  CHECK_FALSE(solves_itself);
  CHECK_FALSE(praises);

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

// Keys are timed to a scene's start, but sliders and handles must work whenever they are moved.
void check_late_solution(const course::Chapter& chapter, std::size_t step, std::size_t index) {
  const Task& task = chapter.lesson().steps[step].tasks[index];
  const sim::Script solution = sim::parse_script(task.directives.text("solution"));
  if (!solution.holds.empty()) return;
  progress::Progress progress;
  course::Study study(catalog(), chapter, step, progress);
  course::Play& play = study.play();
  play.run_to(37);
  for (const sim::Cue& cue : solution.cues) play.set(cue.assignment);
  bool reached = false;
  for (int tick = 0; tick < 900 && !reached; ++tick, play.step_forward()) {
    reached = study.goal(index).reached.holds(play.world());
  }
  CHECK(reached);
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
    if (choice > 0) continue;

    study.play().run_to(sim::parse_script(task.directives.text("play")).length());
    // A question about a bug is checked against the run that has it.
    const sim::Timeline& timeline = study.play().timeline();
    REQUIRE((timeline.twin() != nullptr) == !task.directives.text("bug").empty());
    const sim::Run& run = timeline.twin() != nullptr ? *timeline.twin() : timeline.main();
    CAPTURE(testing::readings_of(run.world()));
    CHECK(course::SceneExpression(chapter, task.directives.text("check")).holds(run.world()));
  }
}

void check_writing(const course::Chapter& chapter, std::size_t step, std::size_t index) {
  for (const lesson::Language language : lesson::languages) {
    const Task& task = chapter.lesson(language).steps[step].tasks[index];
    REQUIRE(task.notes.size() >= 2);
    std::string solution;
    for (const lesson::Span& span : task.notes.back()) {
      if (span.style == lesson::Span::Style::code && span.text.size() > solution.size()) {
        solution = span.text;
      }
    }
    CAPTURE(solution);
    progress::Progress progress;
    course::Study study(catalog(), chapter, step, progress);
    REQUIRE(study.writable());
    CHECK(study.formula()->id == task.directives.text("write"));
    study.type("1");
    CHECK_FALSE(study.task_done(index));
    study.type(solution);
    CHECK(study.task_done(index));
  }
}

}  // namespace

TEST_CASE("every step has a task, and every task works") {
  for (const auto& chapter : testing::chapters_under_test()) {
    CAPTURE(chapter->id);
    std::set<std::string> written;
    for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
      const std::vector<Task>& tasks = chapter->lesson().steps[step].tasks;
      CAPTURE(chapter->lesson().steps[step].id);
      CHECK_FALSE(tasks.empty());
      std::set<Task::Kind> kinds;
      for (std::size_t index = 0; index < tasks.size(); ++index) {
        // Progress knows a task by its step and its kind.
        CHECK(kinds.insert(tasks[index].kind).second);
        written.insert(tasks[index].directives.text("write"));
        if (tasks[index].kind == Task::Kind::try_it) {
          check_try_it(*chapter, step, index);
          check_late_solution(*chapter, step, index);
        }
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

TEST_CASE("every classic bug differs from the right code, and shows in the step that offers it") {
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

      for (std::size_t step = 0; step < chapter->lesson().steps.size(); ++step) {
        course::Play play(*chapter, step);
        if (!play.directives().lists("bugs", bug.id)) continue;
        CAPTURE(step + 1);
        play.show_bug(&bug);
        bool shows = false;
        for (int tick = 0; tick < 900 && !shows; ++tick, play.step_forward()) {
          shows = testing::readings_of(play.world()) !=
                  testing::readings_of(play.timeline().twin()->world());
        }
        CHECK(shows);
      }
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
