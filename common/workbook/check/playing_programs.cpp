#include <algorithm>

#include "common/text/text.h"
#include "common/workbook/check/playing.h"
#include "common/workbook/program/program_text.h"
#include "common/workbook/program/writing.h"

namespace shmup::workbook {
namespace {

using studio::GameWorld;

bool look_alike(const studio::Picture& one, const studio::Picture& other) {
  return one.texts == other.texts && one.shapes == other.shapes;
}

class ProgramPlayer {
 public:
  ProgramPlayer(const Workbook& workbook, std::size_t step, const course::Catalog& scenes,
                Findings& findings)
      : workbook_(workbook),
        index_(step),
        step_(workbook.chapter().lesson().steps[step]),
        program_(staged_program(workbook, step_)),
        demo_(sim::parse_script(step_.directives.text("demo"))),
        formulas_(scenes),
        findings_(findings) {}

  // Returns false if it stops, since nothing else can then be checked.
  bool leave_alone() {
    const std::string formula = step_.directives.text("formula");
    GameWorld world(built(program_), formula);
    std::optional<studio::Mistake> fault;
    bool was_called = false;
    // Far more than a school laptop could play, and the other checks would take minutes.
    std::int64_t steps_left = 150'000'000;
    play(world, demo_, idle_ticks, [&] {
      const studio::Picture picture = world.draw();
      was_called = was_called || picture.heard;
      fault = world.fault_with(picture);
      steps_left -= picture.steps;
      if (!fault && steps_left < 0) throw BadInput({"fault_in.slow_program"});
      return fault.has_value();
    });
    if (fault) {
      note_fault(step_.directives.text("program"), *fault);
    } else if (!formula.empty() && !was_called) {
      findings_.fault(step_.directives.find("formula")->line, {"fault_in.never_called", {formula}});
    }
    return !fault;
  }

  void try_it(const lesson::Task& task) {
    const course::Expression goal = condition_from(task.directives.text("goal"));
    const sim::Script solution = course::script_of(task);
    GameWorld idle(built(program_));
    if (play(idle, demo_, idle_ticks, [&] { return holds_in(idle, goal); }))
      return findings_.fault(line_of(task, "goal"), {"fault_in.done_already"});
    GameWorld world(built(with_values(program_, values_set_by(solution))));
    const bool is_reached =
        play(world, solution.holds.empty() ? demo_ : solution, solution.length() + idle_ticks,
             [&] { return holds_in(world, goal); });
    if (!is_reached) findings_.fault(line_of(task, "solution"), {"fault_in.solution"});
  }

  void predict(const lesson::Task& task) {
    if (task.directives.find("check") == nullptr) return;
    const sim::Script script = course::script_of(task);
    std::string source = with_values(program_, values_set_by(script));
    if (const std::string bug = task.directives.text("bug"); !bug.empty())
      source = with_bug(source, bug_named(step_, bug), true).value_or(source);
    GameWorld world(built(source));
    play(world, script.holds.empty() ? demo_ : script,
         script.until > 0 ? script.until : std::max(script.length(), 1LL), [] { return false; });
    if (!holds_in(world, condition_from(task.directives.text("check"))))
      findings_.fault(line_of(task, "check"), {"fault_in.untrue", {std::to_string(world.tick())}});
  }

  void write(std::size_t index, const lesson::Task& task) {
    const course::Catalog& scenes = formulas_.catalog();
    const Writing writing(task, program_, scenes);
    const std::string name = task.directives.text("write");
    const auto passes = [&](const std::string& body) {
      try {
        const std::string lines =
            body.find("return") == std::string::npos ? "return " + body + ";" : body;
        return writing.judge(formula_in(with_body(program_, name, lines), name, scenes)).passed;
      } catch (const BadInput&) {
        return false;
      }
    };
    check_written_solutions(workbook_.chapter(), index_, index, passes, findings_);
    if (passes("0")) findings_.fault(line_of(task, "write"), {"fault_in.done_already"});
    for (const lesson::Directives::Entry& mistake : task.directives.all("mistake")) {
      if (passes(mistake.value)) findings_.fault(mistake.line, {"fault_in.mistake_passes"});
    }
  }

  void build_it(const lesson::Task& task) {
    const course::Catalog& scenes = formulas_.catalog();
    if (try_program(task, {"", program_}, scenes).passed())
      findings_.fault(task.line, {"fault_in.done_already"});
    const std::string name = task.directives.text("solution");
    const TrialResult result = try_program(task, {"", workbook_.programs().at(name)}, scenes);
    if (result.fault) note_fault(name, *result.fault);
    const BuildGoal goal = read_build_goal(task);
    for (std::size_t i = 0; i < result.checks.size(); ++i) {
      if (result.checks[i].passed) continue;
      findings_.fault(goal.checks[i].line,
                      {"fault_in.check_fails", {name}, {sentence_of(result.checks[i].seen)}});
    }
  }

  // It may show only with the values of one of the step's tasks.
  void show_bug(const lesson::Task& bug) {
    std::vector<std::string> sources = {program_};
    for (const lesson::Task& task : step_.tasks) {
      sources.push_back(with_values(program_, values_set_by(course::script_of(task))));
    }
    for (const std::string& source : sources) {
      GameWorld right(built(source));
      GameWorld wrong(built(with_bug(source, bug, true).value_or(source)));
      const auto differ = [&] {
        if (right.tick() > 0) wrong.update(demo_.input_at(wrong.tick()));
        return wrong.fault() || !look_alike(right.draw(), wrong.draw());
      };
      if (play(right, demo_, idle_ticks, differ)) return;
    }
    findings_.fault(bug.line, {"fault_in.unseen_bug", {bug.directives.text("bug")}});
  }

  // Throws BadInput if it does not compile.
  std::shared_ptr<const studio::Build> built(const std::string& source) {
    auto build = std::make_shared<const studio::Build>(studio::Game{"", source}, formulas_);
    if (const auto& mistake = build->mistake()) throw BadInput(mistake->described());
    return build;
  }

 private:
  void note_fault(const std::string& file, const studio::Mistake& fault) {
    findings_.add({file,
                   fault.line,
                   {"fault_in.stops", {std::to_string(fault.tick.value_or(0))}, {fault.message}}});
  }

  // True if `is_enough` has ended it.
  static bool play(GameWorld& world, const sim::Script& keys, long long ticks,
                   const std::function<bool()>& is_enough) {
    while (!is_enough()) {
      if (world.tick() >= ticks || world.fault()) return false;
      world.update(keys.input_at(world.tick()));
    }
    return true;
  }

  const Workbook& workbook_;
  std::size_t index_;
  const lesson::Step& step_;
  std::string program_;
  sim::Script demo_;
  studio::Formulas formulas_;
  Findings& findings_;
};

}  // namespace

TrialResult try_program(const lesson::Task& build_it, const studio::Game& game,
                        const course::Catalog& scenes) {
  studio::Formulas formulas(scenes);
  const auto build = std::make_shared<const studio::Build>(game, formulas);
  if (build->mistake()) return {.fault = build->mistake()};
  const BuildGoal goal = read_build_goal(build_it);
  Trial trial(goal, build);
  trial.go_on();
  return trial.result();
}

void play_program_step(const Workbook& workbook, std::size_t index, const course::Catalog& scenes,
                       Findings& findings) {
  using Kind = lesson::Task::Kind;
  ProgramPlayer player(workbook, index, scenes, findings);
  const lesson::Step& step = workbook.chapter().lesson().steps[index];
  bool runs = false;
  findings.trying(step.line, [&] { runs = player.leave_alone(); });
  if (!runs) return;
  for (std::size_t i = 0; i < step.tasks.size(); ++i) {
    const lesson::Task& task = step.tasks[i];
    findings.trying(task.line, [&] {
      if (task.kind == Kind::try_it) player.try_it(task);
      if (task.kind == Kind::predict) player.predict(task);
      if (task.kind == Kind::write) player.write(i, task);
      if (task.kind == Kind::build) player.build_it(task);
    });
  }
  for (const lesson::Task& bug : step.bugs)
    findings.trying(bug.line, [&] { player.show_bug(bug); });
}

}  // namespace shmup::workbook
