#include <algorithm>

#include "common/course/study.h"
#include "common/course/task/meter.h"
#include "common/workbook/check/playing.h"
#include "common/workbook/program/writing.h"

namespace shmup::workbook {
namespace {

class ScenePlayer {
 public:
  ScenePlayer(const course::Chapter& chapter, std::size_t step, const course::Catalog& scenes,
              Findings& findings)
      : chapter_(chapter), step_(step), scenes_(scenes), findings_(findings) {}

  void try_it(std::size_t index, const lesson::Task& task) {
    course::Study study = fresh_study();
    course::Play& play = study.play();
    const auto is_reached = [&] { return study.goal(index).reached.holds(play.world()); };
    const lesson::Translator tr = chapter_.translator(lesson::Language::en);
    for (int tick = 0; tick < idle_ticks; ++tick, play.step_forward()) {
      if (is_reached()) return findings_.fault(line_of(task, "goal"), {"fault_in.done_already"});
      if (task.directives.find("target") != nullptr &&
          course::meter_text(study, index, tr).ends_with(tr("task.not_all")))
        return findings_.fault(line_of(task, "target"), {"fault_in.target_met"});
    }
    const sim::Script solution = course::script_of(task);
    study.try_alone();
    for (const sim::Cue& cue : solution.cues) play.set(cue.assignment);
    for (long long tick = 0; tick <= solution.length() + idle_ticks && !study.task_done(index);
         ++tick) {
      study.check_goals();
      play.step_forward(solution.input_at(tick));
    }
    if (!study.task_done(index))
      return findings_.fault(line_of(task, "solution"), {"fault_in.solution"});
    if (!solution.holds.empty() && play.directives().find("controls") == nullptr &&
        study.goal(index).needs_keys)
      findings_.fault(line_of(task, "solution"), {"fault_in.needs", {"controls"}});
    if (solution.holds.empty()) try_it_late(index, task, solution);
  }

  void predict(std::size_t index, const lesson::Task& task) {
    if (task.directives.find("check") == nullptr) return;
    course::Study study = fresh_study();
    study.choose(index, 0);
    study.play().run_to(course::script_of(task).length());
    // A question about a bug is checked against the run that has it.
    const sim::Timeline& timeline = study.play().timeline();
    const sim::Run& run = timeline.twin() != nullptr ? *timeline.twin() : timeline.main();
    if (!course::SceneExpression(chapter_, task.directives.text("check")).holds(run.world()))
      findings_.fault(line_of(task, "check"), {"fault_in.untrue", {std::to_string(run.tick())}});
  }

  void write(std::size_t index, const lesson::Task& task) {
    const course::Formula& taught = *chapter_.formula(task.directives.text("write"));
    const auto passes = [&](const std::string& text) {
      return course::judge(taught, text).verdict.passed;
    };
    check_written_solutions(chapter_, step_, index, passes, findings_);
  }

  void show_bug(const course::Bug& bug) {
    course::Play play(chapter_, step_);
    if (!play.directives().lists("bugs", bug.id)) return;
    play.show_bug(&bug);
    for (int tick = 0; tick < idle_ticks; ++tick, play.step_forward()) {
      for (std::size_t i = 0; i < chapter_.readings.size(); ++i) {
        if (play.world().reading(i) != play.timeline().twin()->world().reading(i)) return;
      }
    }
    findings_.fault(play.directives().find("bugs")->line, {"fault_in.unseen_bug", {bug.id}});
  }

 private:
  course::Study fresh_study() {
    progress_ = {};
    return {scenes_, chapter_, step_, progress_};
  }

  // Keys are timed to a scene's start, but sliders and handles must work whenever they are moved.
  void try_it_late(std::size_t index, const lesson::Task& task, const sim::Script& solution) {
    course::Study study = fresh_study();
    course::Play& play = study.play();
    play.run_to(37);
    for (const sim::Cue& cue : solution.cues) play.set(cue.assignment);
    for (int tick = 0; tick < idle_ticks; ++tick, play.step_forward()) {
      if (study.goal(index).reached.holds(play.world())) return;
    }
    findings_.fault(line_of(task, "solution"), {"fault_in.only_at_the_start"});
  }

  const course::Chapter& chapter_;
  std::size_t step_;
  const course::Catalog& scenes_;
  Findings& findings_;
  progress::Progress progress_;
};

}  // namespace

bool is_written_in(const course::Chapter& chapter, lesson::Language language) {
  return language == lesson::Language::en || chapter.workbook == nullptr ||
         chapter.workbook->is_translated_into(language);
}

std::string file_of_lesson(const course::Chapter& chapter, lesson::Language language) {
  return chapter.workbook != nullptr ? chapter.workbook->lesson_file(language)
                                     : chapter.lesson_path(language);
}

void check_written_solutions(const course::Chapter& chapter, std::size_t step, std::size_t task,
                             const std::function<bool(const std::string&)>& passes,
                             Findings& findings) {
  for (const lesson::Language& language : lesson::languages) {
    if (!is_written_in(chapter, language)) continue;
    const lesson::Task& written = chapter.lesson(language).steps[step].tasks[task];
    const std::string solution = written_solution(written);
    if (passes(solution)) continue;
    findings.add({file_of_lesson(chapter, language),
                  written.line,
                  {solution.empty() ? "fault_in.no_written_solution" : "fault_in.written_solution",
                   {solution}}});
  }
}

void play_scene_step(const course::Chapter& chapter, std::size_t step,
                     const course::Catalog& scenes, Findings& findings) {
  ScenePlayer player(chapter, step, scenes, findings);
  const std::vector<lesson::Task>& tasks = chapter.lesson().steps[step].tasks;
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    const lesson::Task& task = tasks[index];
    if (task.kind == lesson::Task::Kind::try_it) player.try_it(index, task);
    if (task.kind == lesson::Task::Kind::predict) player.predict(index, task);
    if (task.kind == lesson::Task::Kind::write) player.write(index, task);
  }
  for (const course::Bug& bug : chapter.bugs) player.show_bug(bug);
}

}  // namespace shmup::workbook
