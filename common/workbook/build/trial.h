// Plays a program unseen, on a Build it's keys, and applies its checks.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "common/course/task/step_work.h"
#include "common/studio/run/game_world.h"
#include "common/workbook/build/build_goal.h"

namespace shmup::workbook {

struct TrialResult {
  std::vector<CheckResult> checks;  // fewer than the goal's, after a fault
  std::optional<studio::Mistake> fault;
  sim::Script failing_keys;  // those of the first run that fell short

  bool passed() const;
};

class Trial {
 public:
  // The goal must outlive it.
  Trial(const BuildGoal& goal, std::shared_ptr<const studio::Build> build);

  // True when it is over.
  bool go_on(const std::function<bool()>& out_of_time = nullptr);
  bool is_over() const { return !world_; }
  const TrialResult& result() const { return result_; }
  const std::shared_ptr<const studio::Build>& build() const { return build_; }

 private:
  struct Judging {
    Roles roles;
    RunFacts facts;
    std::size_t things_done = 0;
  };

  const Keys& keys() const;
  void begin_run();
  void play_tick();
  void look(Input input);
  void end_probe();
  void judge_a_little();
  void next_run();
  void note_failing_keys();

  const BuildGoal* goal_;
  std::shared_ptr<const studio::Build> build_;
  std::size_t run_ = 0;  // the probes for the ship come first
  std::optional<studio::GameWorld> world_;
  Tracker tracker_{std::nullopt};
  std::vector<Sightings> probes_;
  std::optional<Thing> ship_;
  std::size_t lead_in_ = 0;  // which way past the game's opening
  std::optional<Judging> judging_;
  TrialResult result_;
};

// Each check's bullet with its mark, and what was seen at the first that failed, or else the last.
std::vector<course::Remark> remarks_on(const TrialResult& result, const lesson::Task& task,
                                       const lesson::Translator& tr);

}  // namespace shmup::workbook
